/* { dg-do run } */
/* { dg-loop none } */
int main(void) { return 1; }
