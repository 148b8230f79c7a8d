/* { dg-require-effective-target big_endian && little_endian } */
/* { dg-do compile } */
int x;
