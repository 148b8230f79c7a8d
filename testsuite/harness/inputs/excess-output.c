/* { dg-do compile } */
#warning unexpected
int x;
