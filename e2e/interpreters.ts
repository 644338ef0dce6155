import { execFileSync } from 'node:child_process';

export interface PythonCase {
  source: string;
  answers: readonly string[];
  /** What `random.randint` gives, in order. After them it gives its lowest number. */
  numbers?: readonly number[];
  /** What `random.choice` and `random.choices` go by, from 0 up to 1: one for each round. */
  chances?: readonly number[];
}

export interface PythonRun {
  output: string;
  /** The lines that ran. */
  lines: number[];
  /** What `random.randint` was asked for. */
  ranges: string[];
}

// It ends a program at the first question that it has no answer for, and echoes as a terminal does.
const HARNESS = `
import contextlib, io, json, random, sys

def run(case):
    answers, numbers = list(case["answers"]), iter(case.get("numbers", []))
    lines, ranges, output = [], set(), io.StringIO()
    def randint(low, high):
        number = next(numbers, low)
        assert low <= number <= high
        ranges.add(f"{low}-{high}")
        return number
    class Scripted(random.Random):
        def random(self):
            return case["chances"][len(case["answers"]) - len(answers)]
        def choice(self, items):
            if "chances" in case:
                return items[int(self.random() * len(items))]
            return items[randint(0, len(items) - 1)]
    def ask(question):
        print(question, end="")
        if not answers:
            raise EOFError
        print(answers[0])
        return answers.pop(0)
    def watch(frame, event, _):
        if frame.f_code.co_filename != "program":
            return None
        if event == "line":
            lines.append(frame.f_lineno)
        return watch
    random.randint, random.choice, random.choices = randint, Scripted().choice, Scripted().choices
    program = compile(case["source"], "program", "exec")
    with contextlib.redirect_stdout(output), contextlib.suppress(EOFError):
        sys.settrace(watch)
        exec(program, {"input": ask})
    sys.settrace(None)
    return {"output": output.getvalue(), "lines": lines, "ranges": sorted(ranges)}

json.dump([run(case) for case in json.load(sys.stdin)], sys.stdout)
`;

/** Runs all the cases in one Python. */
export function runPython(cases: PythonCase[]): PythonRun[] {
  const options = { input: JSON.stringify(cases), encoding: 'utf8', maxBuffer: 2 ** 28 } as const;
  return JSON.parse(execFileSync('python3', ['-X', 'utf8', '-c', HARNESS], options));
}
