/* Each wrong use of the attribute is an error at its line. */
#define OPTIONS(...) __attribute__((lanewise(__VA_ARGS__)))

OPTIONS("split=scalar") int variable; /* { dg-error "applies only to functions" } */
typedef int type OPTIONS("split=scalar"); /* { dg-error "applies only to functions" } */
struct record {
  int field OPTIONS("split=scalar"); /* { dg-error "applies only to functions" } */
};

OPTIONS() void no_argument(void); /* { dg-error "wrong number of arguments" } */
/* { dg-prune-output "expected 1 or more" } */
OPTIONS(64) void number(void); /* { dg-error "takes strings such as ..split=scalar" } */
OPTIONS("split=off", 1.5) void later_number(void); /* { dg-error "takes strings" } */
OPTIONS(variable) void name(void); /* { dg-error "takes strings" } */
OPTIONS("") void empty(void); /* { dg-error "unknown option ''" } */
OPTIONS("splat=on") void key(void); /* { dg-error "unknown option 'splat'; valid options are split, permute, masked, gather, intrinsics" } */
OPTIONS("dump=all") void dump(void); /* { dg-error "unknown option 'dump'" } */
OPTIONS("split") void no_value(void); /* { dg-error "option 'split' needs a value; valid values are native, scalar" } */
OPTIONS("split=") void empty_value(void); /* { dg-error "unknown value '' for option 'split'" } */
OPTIONS("split=48") void width(void); /* { dg-error "unknown value '48' for option 'split'" } */
OPTIONS("permute=on", "masked=no") void later(void); /* { dg-error "unknown value 'no' for option 'masked'; valid values are auto, branch, branchless" } */
OPTIONS("split=off,permute=off") void list(void); /* { dg-error "unknown value 'off,permute=off'" } */
OPTIONS("gather=%s%n") void format(void); /* { dg-error "unknown value '%s%n'" } */

OPTIONS("split=" "scalar", "permute=off", "masked=branch", "gather=scalar", "intrinsics=keep")
void right(void) {}
