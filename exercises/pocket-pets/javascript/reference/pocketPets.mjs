export class Pet {
  tricks = [];

  constructor(name) {
    this.name = name;
  }

  learn(trick) {
    if (!this.tricks.includes(trick)) {
      this.tricks.push(trick);
    }
  }

  show() {
    return [...this.tricks];
  }
}
