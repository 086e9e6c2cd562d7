import { homedir } from "node:os";
import { join } from "node:path";
import { seenFrom, taskFolder, taskText } from "../checks/projectFiles";
import { ownFolder, sourceName } from "../checks/toolchains";
import { recordingLimits } from "../tutor/steps/format";
import { normaliseText } from "../tutor/text/clip";
import program from "./programs/record.py?raw";
import { eventsFile, type Recorder } from "./recorder";

export const pythonRecorder: Recorder = {
  howToGetTools: "Python is at python.org/downloads.",
  async prepare({ subject, input, scratch, tools }) {
    const job = {
      file: scratch.path(sourceName(subject)),
      project: scratch.path(seenFrom(taskFolder(subject), ".")),
      source: taskText(subject),
      events: scratch.path(eventsFile),
      limits: recordingLimits,
      call: input.call,
      prelude: subject.notebook && normaliseText(subject.notebook.prelude),
    };
    await scratch.write(`${ownFolder}/record.py`, program);
    await scratch.write(`${ownFolder}/job.json`, JSON.stringify(job));
    return {
      run: { ...tools.main, args: [`${ownFolder}/record.py`] },
      // What `pip install --user` installed is found through the home folder.
      env: { HOME: homedir(), PYTHONUNBUFFERED: "" },
      readable: [join(homedir(), ".local", "lib")],
    };
  },
};
