#include <stdio.h>

void pour(int *from, int *to) {
  *to = *to + *from;
  *from = 0;
}

int main(void) {
  int first, second;
  if (scanf("%d %d", &first, &second) != 2) return 1;
  pour(&first, &second);
  printf("%d %d\n", first, second);
  return 0;
}
