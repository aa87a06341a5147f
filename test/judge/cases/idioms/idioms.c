// The first word of the input names the idiom, so that one compile serves them all.
#include <math.h>
#include <stdio.h>
#include <string.h>

#define IDIOM(name) if (!strcmp(chosen, #name))

// The C library has these names too, and a static program holds both.
int time[4], link[4], stat[4], signal[4], random[4], backtrace[4], syscall[4], sigaction[4];
int read(void) { int value; scanf("%d", &value); return value; }
void write(int value) { printf("%d\n", value); }

main() {
  char chosen[64], line[64];
  gets(chosen);
  IDIOM(gets) gets(line), puts(line);
  IDIOM(maths) printf("%.6f\n", pow(read(), 0.3) + sin(read()));
  IDIOM(names_of_the_library) write(read() + time[0] + link[0] + stat[0] + signal[0] + random[0] + backtrace[0] + syscall[0] + sigaction[0]);
}
