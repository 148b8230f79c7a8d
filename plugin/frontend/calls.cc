#include "plugin/frontend/calls.h"

bool objection::to_argument(unsigned index, tree its_type, const char *expectation, ...)
{
  *this = {WRONG_TYPE, index, its_type, ""};
  va_list details;
  va_start(details, expectation);
  (void)vsnprintf(expected, sizeof expected, expectation, details);
  va_end(details);
  return false;
}

bool objection::unless_counted(const written_call &written, unsigned fewest, unsigned most)
{
  bool is_short = written.count < fewest;
  *this = {is_short ? TOO_FEW : TOO_MANY, is_short ? fewest : most, NULL_TREE, ""};
  if (is_short || written.count > most)
    return false;
  kind = REPORTED;
  return std::none_of(written.arguments, written.arguments + written.count,
                      [](tree argument) { return error_operand_p(argument); });
}

bool same_element(tree a, tree b)
{
  if (TREE_CODE(a) == INTEGER_TYPE && TREE_CODE(b) == INTEGER_TYPE)
    return TYPE_PRECISION(a) == TYPE_PRECISION(b) && TYPE_UNSIGNED(a) == TYPE_UNSIGNED(b);
  return TYPE_MAIN_VARIANT(a) == TYPE_MAIN_VARIANT(b);
}
