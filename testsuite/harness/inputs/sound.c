/* { dg-do compile } */
int x = y; /* { dg-error "9: .y. undeclared" } */
#warning mild /* { dg-warning "mild" } */
