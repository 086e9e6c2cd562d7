/* Runs each of the practice programs in snippets.h, and marks the end of its output. */
#include <ctype.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct snippet {
  void (*run)(void);
  const char *typed;
};

#include "snippets.h"

static bool type_in(const char *typed) {
  FILE *file = fopen("typed.txt", "w");
  if (file == NULL) return false;
  fputs(typed, file);
  fclose(file);
  return freopen("typed.txt", "r", stdin) != NULL;
}

int main(void) {
  for (size_t index = 0; index < sizeof snippets / sizeof snippets[0]; index++) {
    if (snippets[index].typed[0] != '\0' && !type_in(snippets[index].typed)) return 1;
    snippets[index].run();
    putchar('\x1e');
  }
  return 0;
}
