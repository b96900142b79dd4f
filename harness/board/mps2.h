/* What mps2.c gives to a bare-metal program, and what it needs. */
#ifndef PAIRSMITH_MPS2_H
#define PAIRSMITH_MPS2_H

#include <stdint.h>

extern volatile uint32_t systick_wraps;

void print(const char *text);
void reset(void);
int main(int argc, char **argv);

#endif
