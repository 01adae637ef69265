/** The programming languages. Each starter reads the input and leaves the problem to the learner. */

import type { Language } from "../../board/language.ts";

export type CodeLanguage = "python" | "cpp" | "javascript" | "java";

interface Traits {
  readonly name: string;
  /** What the code is saved as. */
  readonly file: string;
  readonly extensions: readonly string[];
  starter(task: string): string;
}

export const LANGUAGES: Readonly<Record<CodeLanguage, Traits>> = {
  python: {
    name: "Python",
    file: "main.py",
    extensions: [".py"],
    starter: (task) => `import sys

input = sys.stdin.readline

n, m = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]

# ${task}
answer = 0

print(answer)
`,
  },
  cpp: {
    name: "C++",
    file: "main.cpp",
    extensions: [".cpp", ".cc", ".cxx", ".c++", ".c"],
    starter: (task) => `#include <iostream>
#include <vector>
using namespace std;

int n, m;
int grid[8][8];

int main() {
    cin >> n >> m;
    for (int row = 0; row < n; row++)
        for (int col = 0; col < m; col++)
            cin >> grid[row][col];

    // ${task}
    int answer = 0;

    cout << answer << '\\n';
}
`,
  },
  javascript: {
    name: "JavaScript",
    file: "main.js",
    extensions: [".js", ".mjs", ".cjs"],
    starter: (task) => `const lines = require("fs").readFileSync(0, "utf8").trim().split("\\n");
const [[n, m], ...grid] = lines.map((line) => line.trim().split(" ").map(Number));

// ${task}
let answer = 0;

console.log(answer);
`,
  },
  java: {
    name: "Java",
    file: "Main.java",
    extensions: [".java"],
    starter: (task) => `import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        int[][] grid = new int[n][m];
        for (int row = 0; row < n; row++)
            for (int col = 0; col < m; col++)
                grid[row][col] = in.nextInt();

        // ${task}
        int answer = 0;

        System.out.println(answer);
    }
}
`,
  },
};

export const CODE_LANGUAGES = Object.keys(LANGUAGES) as CodeLanguage[];

const TASK: Record<Language, string> = {
  en: "Turn the cameras to leave the fewest blind cells.",
  ko: "카메라를 돌려 사각지대의 최소 크기를 구하세요.",
};

export const starterOf = (code: CodeLanguage, language: Language): string =>
  LANGUAGES[code].starter(TASK[language]);

export const languageOfFile = (name: string): CodeLanguage | undefined =>
  CODE_LANGUAGES.find((code) =>
    LANGUAGES[code].extensions.some((extension) => name.toLowerCase().endsWith(extension)),
  );
