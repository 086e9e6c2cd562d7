import type { Wording } from "./languages";

const SPANISH: Wording = {
  common:
    "el|la|los|las|un|una|de|del|al|en|y|o|que|por|para|con|es|se|su|tu|lo|si|no|cada|línea|esa|ese|a|has",
  open: "qué|cuál*|cuándo|dónde|cómo|cuánt*|por qué",
  leading:
    "no deber*|no crees|no ser*|no falta*|no te falta|por qué no|y si|qué tal|olvid*|has probado|quisiste|querías",
  obliging: "deb*|tiene que|tienes que|hay que|necesit*|falta*|basta|la solución",
  contrast: "en vez de|en lugar de",
  supposing: "si",
  afterwards: "funciona|ahora|entonces|así|después $",
  editing: `cambi*|reemplaz*|sustitu*|añad*|agreg*|pon|pones|poner|ponlo|pusieras|quit*|elimin*|borr*|
    muev*|mover|movieras|usa|usas|usar*|utiliz*|escrib*|asign*|intercambi*|inicializ*|conviert*|
    convert*|devuelv*|saca*|declar*|guard*|resta*|multiplic*|divid*|haz`,
  inquiring:
    "explic*|describ*|imprim*|ejecut*|mira*|observ*|traz*|decir*|piens*|lee|leer|sigue|seguir",
  line: "línea*",
  parts: "bucle|condición|operador|comparación|signo",
  expecting: "deb*|esper*|correct*|tiene que",
  result: "devuelv*|devolver|da|dar|imprim*|resultado|respuesta",
  input: "para|con|entrada|cuando ... es|cuando ... vale|si ... es",
};

const PORTUGUESE: Wording = {
  common:
    "o|a|os|as|um|uma|de|do|da|em|no|na|e|ou|que|por|para|com|é|se|seu|sua|você|não|cada|linha|pelo|pela",
  open: "o que|que|qual|quais|quando|onde|como|quant*|por que",
  leading:
    "não dever*|não seria|não acha|não falta*|por que não|e se|que tal|esquec*|já tentou|quis dizer",
  obliging: "dev|deve*|precis*|tem que|tem de|falta*|basta|a solução",
  contrast: "em vez de|ao invés de|no lugar de",
  supposing: "se",
  afterwards: "agora|então|assim|depois $|funcionou",
  editing: `troc*|troqu*|mud*|substitu*|adicion*|acrescent*|coloc*|coloqu*|remov*|apag*|tir*|mov*|use|
    usar|usasse|escrev*|atribu*|inicializ*|convert*|retorne|declar*|multipli*|divid*|faça|faz|fazer`,
  inquiring: "expli*|descrev*|imprim*|execut*|olh*|observ*|rod*|dizer|pens*|leia|ler",
  line: "linha*",
  parts: "laço|condição|operador|comparação|sinal",
  expecting: "deve*|esper*|corret*|tem que",
  result: "retorn*|dá|dar|imprim*|resultado|resposta",
  input: "para|com|entrada|quando ... é|quando ... vale|se ... é",
};

const FRENCH: Wording = {
  common:
    "le|la|les|l|un|une|de|du|des|d|à|au|en|et|ou|que|qu|par|pour|avec|est|ce|tu|ta|ton|vous|il|ne|pas|dans|sur|si|ligne",
  open: "que|qu|quoi|quel*|quand|où|comment|combien|pourquoi",
  leading: "ne ... pas|n ... pas|pourquoi ne pas|pourquoi pas|et si|oubli*|essayé|voulais",
  obliging: "doit|dois|devr*|faut|faudr*|besoin|manque|suffit|la solution",
  contrast: "au lieu d*|plutôt qu*|à la place d*",
  supposing: "si",
  afterwards: "marche|maintenant|alors|ensuite",
  editing: `remplac*|chang*|ajout*|mets|mett*|supprim*|enlèv*|retir*|déplac*|utilis*|écri*|affect*|
    échang*|invers*|initialis*|converti*|sors|déclar*|multipli*|divis*|fais`,
  inquiring: "expliqu*|décri*|affich*|exécut*|regard*|observ*|lanc*|dire|pens*|lis|lire|suivre",
  line: "ligne*",
  parts: "boucle|condition|opérateur|comparaison|signe",
  expecting: "doit|devr*|attend*|correct*|bonne réponse",
  result: "renvo*|retourn*|donn*|affich*|résultat|réponse",
  input: "pour|avec|entrée|quand ... vaut|si ... vaut",
};

const GERMAN: Wording = {
  common:
    "der|die|das|den|dem|ein|eine|einen|einem|und|oder|zu|von|mit|für|in|im|ist|es|du|dein*|nicht|durch|bei|um|auf|wenn|dann|zeile|hat|wird",
  open: "was|welche*|wann|wo|wie|warum|wieso|wofür|woher|woran",
  leading:
    "sollte* ... nicht|müsste* ... nicht|wäre ... nicht|fehlt ... nicht|warum nicht|wie wäre|was wäre wenn|vergessen|meintest|schon versucht",
  obliging: "muss*|müss*|soll*|brauch*|fehlt|gehört|die lösung",
  contrast: "statt|anstatt|anstelle",
  supposing: "wenn|falls",
  afterwards: "klappt|jetzt|dann|danach|nun",
  editing: `ersetz*|änder*|füg*|hinzufüg*|setz*|entfern*|lösch*|verschieb*|verwend*|benutz*|nutz*|nimm|
    schreib*|weise|tausch*|vertausch*|initialisier*|wandle|rücke|einrück*|erhöh*|verringer*|gib|
    deklarier*|multiplizier*|teile|mach*`,
  inquiring:
    "erklär*|beschreib*|ausgeb*|ausgibst|ausführ*|schau*|beobacht*|sagen|denk*|lies|lesen|verfolg*",
  line: "zeile*",
  parts: "schleife|bedingung|operator|vergleich|zeichen",
  expecting: "soll*|muss|müsste|erwart*|richtig*",
  result: "liefer*|ergib*|ergeb*|gibt|antwort",
  input: "für|mit|bei|eingabe|wenn ... gleich",
};

const ITALIAN: Wording = {
  common:
    "il|lo|la|gli|le|un|una|di|del|della|alla|nel|nella|e|o|che|per|con|è|se|tuo|tua|non|ogni|riga|cosa",
  open: "cosa|che|qual*|quando|dove|come|quant*|perché",
  leading:
    "non dovre*|non sarebbe|non manca|perché non|e se|che ne dici|dimentic*|hai provato|intendevi",
  obliging: "dev*|dovre*|bisogna|serve|manca|basta|la soluzione",
  contrast: "invece di|al posto d*|anziché",
  supposing: "se",
  afterwards: "funziona|ora|adesso|allora|così",
  editing: `sostitu*|cambi*|aggiung*|mett*|rimuov*|togli*|elimin*|spost*|usa|usare|usassi|scriv*|
    assegn*|scambi*|inizializz*|convert*|restituisci|dichiar*|moltiplic*|divid*`,
  inquiring: "spieg*|descriv*|stamp*|esegu*|guard*|osserv*|dire|dirmi|pens*|legg*",
  line: "riga|righe",
  parts: "ciclo|condizione|operatore|confronto|segno",
  expecting: "dev*|dovre*|attes*|corrett*",
  result: "restitu*|dà|stamp*|risultato|risposta",
  input: "per|con|quando ... vale|se ... vale",
};

const RUSSIAN: Wording = {
  common: "в|и|с|на|не|что|это|ты|вы|для|при|из|по|ли|если|как|строк*|когда|у|тебя",
  open: "что|чему|как*|когда|где|почему|зачем|сколько",
  leading: "почему бы|разве|не стоит ли|не нужно ли|не лучше ли|что если|а если|забыл*|может быть",
  obliging: "нужн*|надо|долж*|следует|стоит|не хватает|достаточно",
  contrast: "вместо",
  supposing: "если",
  afterwards: "получилось|теперь|тогда|после этого",
  editing: `замен*|помен*|измени|измените|изменить|добав*|встав*|постав*|убер*|убра*|удал*|перенес*|
    перемест*|вынес*|использ*|напиш*|присво*|инициализ*|преобраз*|верни|объяви*|увелич*|уменьш*|сдела*|создай*|создать`,
  inquiring: "объясн*|опиш*|вывед*|вывест*|запуст*|посмотр*|прослед*|подума*|прочит*",
  line: "строк*",
  parts: "цикл*|услови*|оператор*|сравнени*|знак*",
  expecting: "долж*|ожида*|правильн*",
  result: "верн*|возвраща*|вывод*|результат*|ответ",
  input: "для|при|вход*",
};

const CHINESE: Wording = {
  common: "的|了|是|在|你|吗|呢|这|个|把|会|时|行|和|么",
  open: "什么|哪|怎么|怎样|多少|几|为何|如何",
  leading: "是不是应该|是不是要|难道|为什么不|何不|忘了|忘记|试试|试过|不应该|要不要",
  obliging: "应该|需要|必须|缺少|少了|只要|就行|即可",
  contrast: "而不是|代替",
  supposing: "如果|假如|要是",
  afterwards: "现在|之后|这样",
  editing:
    "把|改成|改为|改用|换成|替换|加上|加一|添加|插入|删除|删掉|去掉|移到|移出|放到|放在|使用|写成|交换|初始化为|转换|设为",
  inquiring: "解释|描述|打印|运行|看看|观察|跟踪|想想",
  line: "第",
  parts: "循环|条件|运算符|语句",
  expecting: "应该|期望|预期|正确",
  result: "返回|输出|结果|答案",
  input: "输入|当|对于",
};

const JAPANESE: Wording = {
  common: "の|は|を|に|が|で|と|す|ま|か|し|て|た|い|る|な|行|目",
  open: "何|どう|どの|どこ|どれ|どんな|いつ|なぜ|いくつ",
  leading: "ではないですか|ではありませんか|てはどう|たらどうですか|忘れ|ませんか",
  obliging: "べき|必要|なければ|足りません|てください",
  contrast: "代わりに|ではなく",
  supposing: "もし|たら",
  afterwards: "今度|そうすると|これで",
  editing: "に変え|に変更|置き換|追加|挿入|削除|移動|を使|入れ替|初期化|変換|を付け|をつけ",
  inquiring: "説明|表示|実行|見て|観察|追って|考えて",
  line: "行目",
  parts: "ループ|条件|演算子",
  expecting: "べき|はず|期待|正しい|正解",
  result: "返|出力|結果|答え",
  input: "入力",
};

export const OTHER_LANGUAGES: readonly Wording[] = [
  SPANISH,
  PORTUGUESE,
  FRENCH,
  GERMAN,
  ITALIAN,
  RUSSIAN,
  CHINESE,
  JAPANESE,
];
