/* { dg-do compile { target x68 } } */
int x;
