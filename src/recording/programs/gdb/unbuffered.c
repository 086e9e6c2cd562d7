/* On Windows the recorder cannot look into the buffer of standard output, so there is none. */
#include <stdio.h>

__attribute__((constructor)) static void socraticUnbuffer(void) {
  setvbuf(stdout, NULL, _IONBF, 0);
}
