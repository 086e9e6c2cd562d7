// @socratic-task Each Pet has a name, and learns tricks of its own. learn(trick)
// teaches it one, and a trick that it knows already is not added again. show() returns
// an array of its tricks in the order that it learnt them.
// The code below has a bug. Find it and fix it.

export class Pet {
  static tricks = [];

  constructor(name) {
    this.name = name;
  }

  learn(trick) {
    if (!Pet.tricks.includes(trick)) {
      Pet.tricks.push(trick);
    }
  }

  show() {
    return [...Pet.tricks];
  }
}
