// @socratic-task The program reads the coins in two jars. It pours the first jar
// into the second, and prints the coins in each: 3 4 gives 0 7.
// The code below has a bug. Find it and fix it.

#include <stdio.h>

void pour(int *from, int *to) {
  *to = *to + *from;
  from = 0;
}

int main(void) {
  int first, second;
  if (scanf("%d %d", &first, &second) != 2) return 1;
  pour(&first, &second);
  printf("%d %d\n", first, second);
  return 0;
}
