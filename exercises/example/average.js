// @socratic-task Average the marks.
// A -1 only says that the list has ended.

function average(marks) {
  let total = 0;
  let count = 0;
  for (const mark of marks) {
    total += mark;
    count += 1;
    if (mark === -1) {
      break;
    }
  }
  return total / count;
}

console.log(average([6, 8, -1]));

// This should print 7. To see why not:
// 1. Choose "Start Socratic session",
//    above line 1.
// 2. Choose "Watch it run", bottom left.
// With no editor, type /watch.
