int x;
/* { dg-final { scan-tree-dump-not x optimized } } */
