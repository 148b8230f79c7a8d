/* { dg-frobnicate "x" } */
int x;
