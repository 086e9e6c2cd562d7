export function arrivalHour(departure, hours) {
  return (departure + hours) % 24;
}
