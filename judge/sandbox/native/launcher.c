/* The fork server for compiled programs and for compilers. It is small, so that a fork of it is cheap. */
#include "sandbox.h"

int main(void) { serve_executables(); }
