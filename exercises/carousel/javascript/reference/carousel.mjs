export function turn(horse, swan, tiger) {
  const waiting = horse;
  horse = tiger;
  tiger = swan;
  swan = waiting;
  return [horse, swan, tiger];
}
