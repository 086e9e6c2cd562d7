export function shield(review, culprit) {
  return review.replaceAll(culprit, "???");
}
