export const metadata = `title: Double
difficulty: 1
concepts: [arithmetic]
misconception: left-to-right
transfer: What is 1 + 2 * 3, and why?
bars:
  explain: You can say why.
  apply: You can use it.
  retain: You can restate it.
`;

export const starter = "# @socratic-task Double it.\ndef double(n):\n    return n\n";
export const reference = "def double(n):\n    return n * 2\n";
const checks = `import unittest
from double import double

class DoubleTest(unittest.TestCase):
    def test_four(self):
        self.assertEqual(double(4), 8)
`;

/** The files of a sound exercise. A change replaces a file, or with `undefined` removes it. */
export function exercise(
  id: string,
  changes: Record<string, string | Uint8Array | undefined> = {},
) {
  const files = {
    "exercise.yaml": metadata,
    "python/double.py": starter,
    "python/test_double.py": checks,
    "python/reference/double.py": reference,
    ...changes,
  };
  const kept = Object.entries(files).filter(([, content]) => content !== undefined);
  return Object.fromEntries(kept.map(([path, content]) => [`${id}/${path}`, content]));
}
