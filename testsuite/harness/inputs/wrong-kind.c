#warning mild /* { dg-error "mild" } */
int x;
