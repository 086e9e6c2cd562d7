import type { ErrorKind } from "./errorKinds";

/** The first match wins, so narrow wordings come before the broad ones that contain them. */
const kinds: readonly (readonly [ErrorKind, readonly RegExp[]])[] = [
  ["assertion", [/^(?:[\w.]+\.)?(?:Assertion|ComparisonFailure)|^assert\b/i]],
  ["indentation", [/IndentationError|TabError|\b(?:un)?indent(?:ed|ation)?\b/i]],
  ["recursion", [/RecursionError|call stack size|stack[ -]?overflow|overflowed its stack/i]],
  ["key", [/^KeyError|no entry found for key|\bmap::at|is not a defined key|KeyNotFound/]],
  ["value", [/^ValueError|NumberFormatException|InputMismatchException|System\.FormatException/]],
  [
    "import",
    [
      /ModuleNotFoundError|ImportError|ERR_MODULE_NOT_FOUND|cannot find (?:module|package)/i,
      /import .* could not be resolved|unresolved import|could not import|unknown import symbol/i,
      /\.h(?:pp)?: No such file|' file not found|cannot open (?:include|source) file/i,
      /package \S+ (?:does not exist|is not in)|The import \S+ cannot|Target of URI/,
      /no required module provides|does not provide an export|has no exported member/,
      /there is no package called|partially initiali[sz]ed module|consider renaming/,
    ],
  ],
  [
    "unused",
    [
      /\bunused\b|(?:and|but|is) not (?:used|accessed)|never (?:used|read)|isn't (?:used|referenced)/i,
    ],
  ],
  [
    "ownership",
    [
      /moved value|cannot (?:borrow|move out)|does not live long enough|while borrowed/,
      /because it is borrowed|assign twice to immutable|missing lifetime|reference to local var/,
    ],
  ],
  [
    "missing-return",
    [
      /missing return|must return (?:a )?(?:value|result)|lacks ending return|might complete normally/i,
      /end of non-void function|does not return a value|no return statement|not all co\w+ paths return/i,
    ],
  ],
  [
    "division",
    [
      /ZeroDivision|DivideByZero|(?:divi\w+|modulo|\/) by zero|divisor of zero|floating point exception|\bFPE\b/i,
    ],
  ],
  [
    "null",
    [
      /NoneType|NullPointer|NullReference|null pointer|nil (?:pointer|map)|zero page|on a `None` value/i,
      /propert(?:y|ies) .*of (?:undefined|null)|possibly '(?:null|undefined)'|can be 'null'/,
      /attribute of "None"|for class "None"|type "None" (?:is not|cannot)|Null check operator/,
    ],
  ],
  [
    "index",
    [
      /IndexError|OutOf(?:Bounds|Range)|out[ _]of[ _](?:range|bounds)|past the end of the array|buffer-overflow/i,
    ],
  ],
  [
    "memory",
    [
      /segmentation fault|bus error|\bSEGV\b|stack smashing|double[ -]free|use-after-|memory leak/i,
      /MemoryError|out of memory|bad_alloc|(?:free|malloc|realloc)\(\): /,
    ],
  ],
  [
    "arguments",
    [
      /too (?:few|many) (?:positional )?arguments|not enough arguments|positional arguments?\b(?! follows)/i,
      /keyword argument '|expected \S+ arguments?|takes (?:no|exactly|\d+) argument|not take \d+ arg/i,
      /arguments? missing for|no parameter named|cannot be applied to given types/i,
      /not applicable for the arguments|no matching function for call|no suitable (?:method|constructor)/i,
    ],
  ],
  [
    "unknown-member",
    [
      /AttributeError|no (?:member|method|field)\b|(?:access|known) (?:attribute|member)/i,
      /Property .* does not exist|\.\w+ is not a function|is not a member of|is not a field/,
      /is undefined for the type|isn't defined for the (?:type|class)|symbol: method/,
      /does not contain a definition for|NoMethodError/,
    ],
  ],
  [
    "unknown-name",
    [
      /NameError|UnboundLocalError|ReferenceError|is not defined|is (?:possibly )?unbound/,
      /cannot find (?:name|symbol|value|function|type|macro)|undeclared|not declared/i,
      /^undefined: |undefined (?:name|reference|symbol|variable)|" is undefined|cannot be resolved/i,
      /implicit declaration|unknown type name|not name a type|unresolved external|no such value/,
      /not have been initiali[sz]ed|before being assigned/,
      /does not exist in the current context|object '.*' not found|could not find function/,
      /Symbol nicht gefunden|nicht deklariert|シンボルを見つけられません|找不到符号|未声明|non déclaré|no se declaró/,
    ],
  ],
  [
    "type",
    [
      /TypeError|ClassCast|(?:incompatible|mismatched|conflicting) (?:\w+ )?type|type mismatch/i,
      /not assignable|it is a constant|can(?:no|')t be (?:assigned|converted|returned|applied)|cannot (?:convert|use .* as)/i,
      /invalid (?:conversion|operands?|operation)|bad operand|not supported (?:for|between)/i,
      /no match for .operator|makes (?:integer|pointer) from|expects argument of type|incompatible/i,
      /^cannot (?:add|subtract|multiply|divide)|can't compare|trait bound|is not (?:callable|iterable)/,
      /cannot implicitly convert|InvalidCast|non-numeric argument/i,
      /^expected (?!one of|expression|identifier|item|pattern|type)[&\w][^,]*, found [&\w({]/,
    ],
  ],
  [
    "syntax",
    [
      /syntax ?error|invalid syntax|\b(?:un)?expected\b|unterminated|unclosed|(?:not|never) closed/i,
      /missing (?:terminating|['"‘])|illegal start|not a statement|end of file while|stray |without (?:a previous )?.if/i,
      /closing delimiter|must be separated by|invalid character/i,
    ],
  ],
  [
    "value",
    [
      /RangeError|IllegalArgument|invalid_argument|Parse(?:Int|Float)Error|OverflowError/,
      /with overflow|integer overflow|JSONDecodeError/,
    ],
  ],
];

/** The kind of a run's error message or of an editor's diagnostic. */
export function classifyMessage(message: string): ErrorKind {
  const text = message.slice(0, 300).replace(/\s+/g, " ").trim();
  // The rest of such a message quotes the learner's text, which could resemble any kind.
  if (/^syntax ?error(?!.*(?:export named|indent))/i.test(text)) return "syntax";
  const [kind = "other"] = kinds.find(([, all]) => all.some((one) => one.test(text))) ?? [];
  // A program that is running has been parsed, whatever it says it "expected".
  return kind === "syntax" && /^(?:[\w.]*(?:Error|Exception)|panic): /.test(text) ? "other" : kind;
}
