import type { Journey } from "../journey";

const repeats = `def has_repeat(tickets):
    ordered = sorted(tickets)
    while len(ordered) > 1:
        if ordered.pop() == ordered[-1]:
            return True
    return False

print(has_repeat([8, 3, 8]), has_repeat([1, 2]), has_repeat([]))
`;

const boxes = `#include <stdio.h>

int boxes(int eggs) {
    int used = 0;
    for (; eggs > 0; eggs -= 6) used++;
    return used;
}

int main(void) {
    printf("%d\\n", boxes(13));
    return 0;
}
`;

export const unusualButRight: Journey[] = [
  {
    id: "raffle",
    kind: "unusual but right",
    language: "python",
    task: "Write has_repeat(tickets), which returns whether any number is in the list more than once.",
    fix: "none",
    solution: "def has_repeat(tickets):\n    return len(set(tickets)) < len(tickets)\n",
    moments: [{ event: "run", code: repeats, output: "True False False", expect: "finish" }],
  },
  {
    id: "egg-boxes",
    kind: "unusual but right",
    language: "c",
    task: "A box holds 6 eggs. Write boxes(eggs), which returns how many boxes are needed for 0 or more eggs.",
    fix: "none",
    solution: "int boxes(int eggs) {\n    return (eggs + 5) / 6;\n}\n",
    moments: [{ event: "done", code: boxes, expect: "finish" }],
  },
];
