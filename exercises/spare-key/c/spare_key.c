// @socratic-task A key is a row of up to 20 notches. The program reads how many
// there are, then the depth of each. It cuts a spare in newly allocated memory, and
// prints the spare's depths.
// The code below has a bug. Find it and fix it.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int *cut_spare(const int *key, int notches) {
  int *spare = calloc(notches, sizeof(int));
  if (spare != NULL) memcpy(spare, key, notches);
  return spare;
}

int main(void) {
  int key[20];
  int notches;
  if (scanf("%d", &notches) != 1 || notches < 1 || notches > 20) return 1;
  for (int i = 0; i < notches; i++) {
    if (scanf("%d", &key[i]) != 1) return 1;
  }
  int *spare = cut_spare(key, notches);
  if (spare == NULL) return 1;
  for (int i = 0; i < notches; i++) printf("%d\n", spare[i]);
  free(spare);
  return 0;
}
