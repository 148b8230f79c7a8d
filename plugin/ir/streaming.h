/* The stores of __builtin_nontemporal_store. They are plain ones until the last pass, marked only
   by their alias type, so every optimization applies to them. */
#ifndef LANEWISE_IR_STREAMING_H
#define LANEWISE_IR_STREAMING_H

#ifdef __cplusplus
extern "C" {
#endif

/* Gives GCC's hint to each that is aligned and fits a register. */
void ir_hint_streaming_stores(void);

#ifdef __cplusplus
}
#endif
#endif
