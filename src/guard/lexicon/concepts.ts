/**
 * Ways to say the same thing, under the term that stands for it. A key with several terms, such as
 * `- 1`, expands to all of them. Words that mean something else in English are left out.
 */
export const operations: Readonly<Record<string, string>> = {
  "<=": `less than or equal|less or equal|smaller than or equal|at most|at or below|no more than|
    menor o igual|menor ou igual|inférieur ou égal|kleiner gleich|kleiner oder gleich|
    minore o uguale|меньше или равно|小于等于|小于或等于|以下`,
  ">=": `greater than or equal|greater or equal|more than or equal|at least|at or above|
    mayor o igual|maior ou igual|supérieur ou égal|größer gleich|größer oder gleich|
    maggiore o uguale|больше или равно|大于等于|大于或等于|以上`,
  "<": `less than|smaller than|strictly less|strictly below|menor que|inférieur|kleiner als|minore|
    меньше|小于|未満`,
  ">": `greater than|bigger than|larger than|strictly greater|mayor que|maior que|supérieur|
    größer als|maggiore|больше|大于`,
  "==": `double equals|two equals|second equals|another equals|equality|doble igual|
    dos signos de igual|double égal|doppeltes gleichheitszeichen|两个等号`,
  "===": "triple equals|three equals|strict equality",
  "!=": "<>|not equal|unequal|distinto de|ungleich|不等于",
  "=": `:=|<-|assign|assignment|reassign|store|save|equals sign|equal sign|asigna|asignar|guarda|
    atribua|affecte|zuweisen|gleichheitszeichen|assegna|присвой|赋值|代入`,
  "+ =": "+=|plus equals|accumulate|acumula",
  "- =": "-=|minus equals",
  "* =": "*=|times equals",
  "/ =": "/=",
  "+ 1": `++|increment|up by one|one more|one bigger|one larger|one higher|one greater|one further|one past|
    one beyond|add one|incrementa|incrémente|erhöhe|увеличь`,
  "- 1": `--|decrement|down by one|one off|one less|one fewer|one smaller|one lower|one earlier|one short|subtract one|
    decrementa|verringere|уменьши`,
  "+": "plus|addition|suma|súmale|addiere|плюс|прибавь|加上|加|足す",
  "-": "minus|below zero|subtract|subtraction|negative|take away|menos|resta|moins|meno|минус|вычти|减|引く",
  "*": `multiply|multiplied|multiplication|asterisk|star|multiplica|multiplie|multipliziere|
    moltiplica|умножь|乘|掛け`,
  "/": "divide|division|slash|quotient|teile|schrägstrich|dividi|раздели|除以|割る",
  "//": "floor division|integer division|double slash|two slashes|división entera|整除",
  "%": `mod|modulo|modulus|remainder|percent sign|resto|residuo|prozentzeichen|остаток|取余|余数|
    取模|余り|剰余`,
  "**": "^|power|exponent|squared|potencia|puissance|potenz|степень",
  "&&": "logical and|conjunction|double ampersand",
  "||": "logical or|disjunction|double pipe",
  "&": "ampersand|address|reference|borrow|dirección|adresse|endereço|referencia|referenz|адрес|地址",
  "!": "negate|negation|exclamation mark|invert",
  $: "dollar|dólar|interpolate|interpolation",
  ";": "semicolon|punto y coma|point virgule|semikolon|ponto e vírgula|punto e virgola|точку с запятой|分号",
  ":": "colon|dos puntos|deux points|doppelpunkt|двоеточие|冒号",
  ",": "comma|coma|virgule|komma|vírgula|запятая|逗号",
  "(": "parenthesis|parentheses|parens|bracket|brace|paréntesis|klammer|скобки|括号|括弧",
  '"': "quotes|quotation marks|comillas|guillemets|anführungszeichen|aspas|кавычки|引号",
  inclusive: "or equal|inclusively",
  strict: "exclusive|strictly",
  indent: `as many spaces|four spaces|indentation|unindent|dedent|outdent|tab|level|leading spaces|line up|align|sangría|indenta|einrücken|
    einrückung|ebene|recuo|отступ|缩进|インデント`,
  swap: `exchange|other way round|other way around|trade places|switch places|opposite order|flip|
    intercambia|échange|vertausche|tausche|scambia|поменяй местами|交换|入れ替え`,
  capital: `capitalise|capitalize|uppercase|upper case|upper|mayúscula|majuscule|maiúscula|
    großbuchstabe|заглавная|大写|大文字`,
  lower: "lowercase|lower case|minúscula|minuscule|kleinbuchstabe|小写|小文字",
  float: "double|decimal|floating point|f64|f32|float64|flotante|flottant|gleitkomma|浮点",
  cast: "convert|conversion|parse|convierte|convertis|converta|umwandeln|преобразуй|转换|変換",
};

export const notions: Readonly<Record<string, string>> = {
  return: `give back|hand back|send back|back to the caller|devuelve|devolver|retorna|retorne|renvoie|retourne|zurück|
    zurückgeben|restituisci|верни|вернуть|返回|返す`,
  length: "len|size|strlen|longitud|longueur|länge|tamanho|lunghezza|длина|длину|长度|長さ",
  start: `begin|began|beginning|initialise|initialize|initial|init|empieza|empezar|inicializa|comece|
    começar|commence|anfangen|beginne|starte|initialisiere|inizia|начни|начинать|初始|开始|初期`,
  // A choice that is left open names no position.
  where: "before and after|before or after|after or before|inside or outside|outside or inside",
  outside: "out of|fuera|fora|hors|außerhalb|fuori|вне|外",
  inside: "within|dentro|intérieur|innerhalb|внутри|внутрь|内",
  before: "above|ahead of|in front|prior|antes|avant|bevor|prima|перед|之前",
  after: "below|afterwards|behind|después|depois|après|nach|dopo|после|之后",
  loop: "bucle|ciclo|laço|boucle|schleife|цикл|цикла|循环|ループ",
  first: "primero|primer|primeiro|premier|erste|primo|первый|第一|最初",
  last: "final|último|dernier|letzte|последний|最后|最後",
  null: "none|nil|nullptr|undefined|nulo",
  empty: "vacío|vacía|vazio|vide|leer|vuoto|пустой|空",
  reverse: `backward|from the end|descending|desc|high to low|absteigend|rückwärts|descendente|
    décroissant|decrescente|倒序`,
  temp: "tmp|temporary|third variable|extra variable|another variable|temporal|temporaire|临时",
  index: "indices|subscript|índice|индекс|索引|下标",
  copy: "clone|duplicate|copia|copie|kopie|копию|复制|コピー",
  max: "maximum|largest|biggest|greatest|highest",
  min: "minimum|smallest|lowest",
  abs: "absolute",
  sqrt: "square root",
  int: "integer|whole number|entero|entier|ganzzahl|inteiro|整数",
  string: "str|cadena|chaîne|zeichenkette|字符串|文字列",
  mut: "mutable",
  const: "constant",
  append: "push",
  remove: "delete|drop|erase|get rid|really need|do without",
  true: "verdadero|verdadeiro|vrai|wahr|vero|истина",
  false: "falso|faux|ложь",
};

export const positions = "before|after|inside|outside|start|first|last";
export const values = "empty|null|true|false|-|length|max|min|string|capital|lower";
export const keywords = `return|await|async|break|continue|yield|else|elif|global|nonlocal|static|
  const|mut|self|super|override|virtual|defer|catch|except|finally|distinct|unsigned|let|int`;

/** For a term of the fix, the terms in which the same change can also be put. */
export const impliedTerms: ReadonlyMap<string, readonly string[]> = new Map([
  ["0", ["first"]],
  ["*", ["pointer"]],
  ["<=", ["inclusi", "="]],
  [">=", ["inclusi", "="]],
  ["<", ["strict"]],
  [">", ["strict"]],
  ["==", ["="]],
  ["===", ["==", "="]],
  ["indent", ["insid", "outsid"]],
  ["outsid", ["indent", "after", "befor"]],
  ["insid", ["indent"]],
  ["befor", ["first", "swap"]],
  ["after", ["outsid"]],
  ["swap", ["befor", "after", "order"]],
  ["float", ["cast"]],
  ["revers", ["last"]],
  ["int", ["cast"]],
]);

/** The words for 0, 1, 2 and so on. A gap is a word that also means something else. */
export const counting: readonly string[] = [
  `zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen|fourteen|fifteen|
    sixteen|seventeen|eighteen|nineteen`,
  "cero|uno|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez",
  "zero|_|dois|três|quatro|cinco|seis|sete|oito|nove|dez",
  "zéro|_|deux|trois|quatre|cinq|six|sept|huit|neuf|dix",
  "_|eins|zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn",
  "zero|uno|_|tre|quattro|cinque|_|sette|otto|nove|dieci",
  "ноль|один|два|три|четыре|пять|шесть|семь|восемь|девять|десять",
  "нуля|единицу",
  "零|_|二|三|四|五|六|七|八|九|十",
];

export const tens = "twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety";
