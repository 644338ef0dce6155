import { execFileSync } from 'node:child_process';

export interface PythonCase {
  source: string;
  answers: readonly string[];
  /** What `random.randint` gives, in order. After them it gives its lowest number. */
  numbers: readonly number[];
}

// It ends a program at the first question that it has no answer for, and echoes as a terminal does.
const HARNESS = `
import contextlib, io, json, random, sys

def run(case):
    answers, numbers, lines, output = iter(case["answers"]), iter(case["numbers"]), [], io.StringIO()
    ranges = set()
    def randint(low, high):
        number = next(numbers, low)
        assert low <= number <= high
        ranges.add(f"{low}-{high}")
        return number
    def ask(question):
        print(question, end="")
        answer = next(answers)
        print(answer)
        return answer
    def watch(frame, event, _):
        if frame.f_code.co_filename != "program":
            return None
        if event == "line":
            lines.append(frame.f_lineno)
        return watch
    random.randint = randint
    program = compile(case["source"], "program", "exec")
    with contextlib.redirect_stdout(output), contextlib.suppress(StopIteration):
        sys.settrace(watch)
        exec(program, {"input": ask})
    sys.settrace(None)
    return {"output": output.getvalue(), "lines": lines, "ranges": sorted(ranges)}

json.dump([run(case) for case in json.load(sys.stdin)], sys.stdout)
`;

/** Runs all the cases in one Python. */
export function runPython(
  cases: PythonCase[],
): { output: string; lines: number[]; ranges: string[] }[] {
  const options = { input: JSON.stringify(cases), encoding: 'utf8', maxBuffer: 2 ** 28 } as const;
  return JSON.parse(execFileSync('python3', ['-X', 'utf8', '-c', HARNESS], options));
}
