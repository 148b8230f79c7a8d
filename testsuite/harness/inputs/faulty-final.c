int x;
/* { dg-final { no-such-scan x } } */
