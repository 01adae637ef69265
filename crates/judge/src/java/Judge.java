// Judges a Java solution of the camera problem. It needs a JDK, version 11 or later:
//
//     java Judge.java Main.java
//
// Gamsi wrote this file. The solution starts afresh on each grid, as in a contest, so System.exit
// and static fields do no harm.

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.net.*;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import java.util.stream.*;
import javax.tools.*;
// A class file in the current folder hides a class that only a * imports, and learners write these.
import java.lang.Process;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;

public class Judge {
    static final boolean KOREAN = Locale.getDefault().getLanguage().equals("ko");
    // @constants
    static final String SHARED = "gamsi.Shared";
    static final int SHOWN_LINES = 10;
    /** For the hash of a mistake's answers on the compared grids, what to say. */
    static final Map<Long, String> MISTAKES = new HashMap<>();

    public static void main(String[] args) throws Exception {
        if (args.length == 0) refuse(say("Usage: ", "사용법: ") + "java Judge.java Main.java");
        Path classes = Files.createTempDirectory("gamsi");
        Runtime.getRuntime().addShutdownHook(new Thread(() -> cleanUp(classes)));
        Program program = new Program(classes, compile(args, classes));
        System.exit(judge(program, grids()) ? 0 : 1);
    }

    /** Compiles the files, and gives the name of the class that has a main method. */
    static String compile(String[] files, Path classes) throws Exception {
        List<Source> sources = new ArrayList<>(List.of(new Source("Shared.java", SHARED_SOURCE)));
        for (String file : files) sources.add(new Source(file, read(file)));
        List<String> options = List.of("-d", classes.toString(), "-cp", classes.toString(), "-proc:none");
        StringWriter messages = new StringWriter();
        if (!ToolProvider.getSystemJavaCompiler().getTask(messages, null, null, options, null, sources).call()) {
            refuse(say("Compile error:\n", "컴파일 에러:\n") + messages);
        }
        ClassLoader loader = new URLClassLoader(new URL[] {classes.toUri().toURL()}, ClassLoader.getPlatformClassLoader());
        List<String> mains = new ArrayList<>();
        for (Path file : Files.walk(classes).filter(Files::isRegularFile).sorted().toArray(Path[]::new)) {
            String name = classes.relativize(file).toString().replaceAll("\\.class$", "").replace(File.separatorChar, '.');
            boolean hasMain = Stream.of(loader.loadClass(name).getDeclaredMethods()).anyMatch(method -> method.getName().equals("main"));
            if (hasMain && !name.equals(SHARED)) mains.add(name.matches("(.*\\.)?Main") ? 0 : mains.size(), name);
        }
        if (mains.isEmpty()) refuse(say("No class has a main method.", "main 메서드가 있는 클래스가 없습니다."));
        return mains.get(0);
    }

    /** Unlike javac, this takes a byte order mark, and comments in any encoding. */
    static String read(String file) {
        try (InputStream bytes = new FileInputStream(file)) {
            return new String(bytes.readAllBytes(), UTF_8).replace("\ufeff", "");
        } catch (IOException error) {
            refuse(say("Cannot read ", "파일을 읽을 수 없습니다: ") + error.getMessage());
            return "";
        }
    }

    /** Tries the grids from the smallest up, and says whether all passed. */
    static boolean judge(Program program, List<Grid> grids) throws Exception {
        Runs runs = new Runs(program, grids, (grid, answer) -> answer == grid.expected);
        for (int index = 0; index < grids.size(); index++) {
            progress(say("Judging: ", "채점 중: ") + (index + 1) + "/" + grids.size());
            Run run = runs.next();
            if (run.headline() == null) continue;
            runs.stop();
            progress(say("Found a failure. Asking why", "틀린 입력을 찾았습니다. 원인을 찾는 중"));
            if (ignoresInput(program, run, grids)) report(run, run.ended ? INPUT_IGNORED : run.headline(), IGNORES_INPUT);
            else report(run, run.headline(), run.answer() == null ? null : knownMistake(program, grids, index));
            return false;
        }
        progress("");
        System.out.printf(say("Passed all %d grids.%n", "맞았습니다: 격자 %d개를 모두 통과했습니다.%n"), grids.size());
        return true;
    }

    /** Whether it misses a file, or prints just the same with no input and with the largest grid. */
    static boolean ignoresInput(Program program, Run run, List<Grid> grids) throws Exception {
        if (!run.ended) return Pattern.compile(NO_FILE).matcher(run.stderr).find();
        for (Grid grid : List.of(new Grid("", 0, run.grid.timeLimit, false, null), grids.get(grids.size() - 1))) {
            Run other = program.run(grid);
            if (!other.ended || other.stdout.isEmpty() || !other.stdout.equals(run.stdout)) return false;
        }
        return true;
    }

    /** The mistake whose answers are the program's on all the compared grids, if there is one. */
    static String knownMistake(Program program, List<Grid> grids, int failed) throws Exception {
        List<Grid> rest = grids.stream().skip(failed).filter(grid -> grid.compared).collect(Collectors.toList());
        Runs runs = new Runs(program, rest, (grid, answer) -> true);
        long hash = 0;
        for (int index = 0; index < grids.size(); index++) {
            if (!grids.get(index).compared) continue;
            Long answer = index < failed ? Long.valueOf(grids.get(index).expected) : runs.next().answer();
            if (answer == null) return null;
            hash = hash * 1_000_003 + answer;
        }
        addMistakes();
        return MISTAKES.get(hash);
    }

    static void report(Run run, String headline, String cause) {
        progress("");
        System.out.println(headline);
        if (cause != null) System.out.println(cause);
        System.out.println(say("\nInput (the smallest grid that fails):\n", "\n입력 (틀리는 가장 작은 격자):\n") + run.grid.input);
        System.out.println(say("Expected: ", "정답: ") + run.grid.expected);
        System.out.println(say("Actual:   ", "출력: ") + excerpt(run.stdout));
        String trace = run.stderr.substring(Math.max(0, run.stderr.lastIndexOf("Exception in thread")));
        if (!trace.isBlank()) System.out.println(say("\nStandard error:\n    ", "\n표준 에러:\n    ") + excerpt(trace));
        if (run.grid.link != null) System.out.println(say("\nOpen it in the page: ", "\n페이지에서 열기: ") + run.grid.link);
    }

    /** The first lines of an output, with nothing in them that could act on the terminal. */
    static String excerpt(String output) {
        if (output.isBlank()) return say("(nothing)", "(없음)");
        String shown = output.lines().limit(SHOWN_LINES)
            .map(line -> line.replace("\t", "    ").replaceAll("\\p{Cc}", "?").replaceFirst("(.{160}).+", "$1..."))
            .collect(Collectors.joining("\n    "));
        return output.lines().count() > SHOWN_LINES ? shown + "\n    ..." : shown;
    }

    static void progress(String text) {
        if (System.console() != null) System.err.printf("\r%60s\r%s", "", text);
    }

    static String say(String english, String korean) {
        return KOREAN ? korean : english;
    }

    static void refuse(String message) {
        System.err.println(message);
        System.exit(2);
    }

    static void cleanUp(Path classes) {
        // After Ctrl-C, the runs that are stopped here must not be reported as crashes.
        System.out.close();
        System.err.close();
        Program.close();
        try (Stream<Path> files = Files.walk(classes)) {
            files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    /** A source file whose name need not be that of its class. */
    static class Source extends SimpleJavaFileObject {
        final String name, text;

        Source(String name, String text) {
            super(new File(name).toURI(), Kind.SOURCE);
            this.name = name;
            this.text = text;
        }

        @Override public String getName() { return name; }

        @Override public CharSequence getCharContent(boolean ignoreEncodingErrors) { return text; }

        @Override public boolean isNameCompatible(String simpleName, Kind kind) {
            return !simpleName.endsWith("-info");
        }
    }

    /** The compiled solution. */
    static class Program {
        static boolean closed;
        final Path classes;
        final String main;

        Program(Path classes, String main) {
            this.classes = classes;
            this.main = main;
        }

        Process start(String... words) throws IOException {
            String java = Paths.get(System.getProperty("java.home"), "bin", "java").toString();
            // These options make a JVM start sooner.
            List<String> command = new ArrayList<>(List.of(java, "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"));
            command.addAll(List.of("-cp", classes.toString()));
            command.addAll(List.of(words));
            synchronized (Program.class) {
                if (closed) throw new CancellationException();
                return new ProcessBuilder(command).start();
            }
        }

        /** Stops every run, and lets no other start. */
        static synchronized void close() {
            closed = true;
            ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
        }

        /** Runs it in a JVM of its own. */
        Run run(Grid grid) throws Exception {
            Process process = start(main);
            try {
                Future<byte[]> stdout = inBackground(() -> {
                    byte[] bytes = process.getInputStream().readNBytes(OUTPUT_LIMIT + 1);
                    if (bytes.length > OUTPUT_LIMIT) process.toHandle().destroyForcibly();
                    return bytes;
                });
                Future<String> stderr = inBackground(() -> end(process.getErrorStream()));
                try (OutputStream stdin = process.getOutputStream()) {
                    stdin.write(grid.input.getBytes(UTF_8));
                } catch (IOException ended) {
                    // A program is free to end without reading.
                }
                boolean inTime = process.waitFor(grid.timeLimit, TimeUnit.MILLISECONDS);
                process.toHandle().destroyForcibly();
                String stop = stdout.get().length > OUTPUT_LIMIT ? FLOOD : !inTime ? TIME_OUT : process.exitValue() != 0 ? CRASH : null;
                return new Run(grid, stop, new String(stdout.get()).strip(), stderr.get());
            } finally {
                process.destroyForcibly();
            }
        }

        /** Reads a stream to its end, and keeps the last of it. */
        static String end(InputStream stream) throws IOException {
            String before = "", last = "";
            for (byte[] bytes; (bytes = stream.readNBytes(4 * OUTPUT_LIMIT)).length > 0; last = new String(bytes)) before = last;
            return before + last;
        }

        static <T> Future<T> inBackground(Callable<T> work) {
            FutureTask<T> task = new FutureTask<>(work);
            new Thread(task).start();
            return task;
        }
    }

    /**
     * Starting a JVM takes far longer than most runs, so the grids share one for as long as its
     * answers are believed. From then on each has its own, on every core.
     */
    static class Runs {
        final Program program;
        final Queue<Grid> grids;
        final BiPredicate<Grid, Long> believed;
        final Process shared;
        final BufferedReader answers;
        final ExecutorService cores = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        final Queue<Future<Run>> alone = new ArrayDeque<>();

        Runs(Program program, List<Grid> grids, BiPredicate<Grid, Long> believed) throws IOException {
            this.program = program;
            this.grids = new ArrayDeque<>(grids);
            this.believed = believed;
            Path inputs = program.classes.resolve("inputs.txt");
            Files.writeString(inputs, grids.stream().map(grid -> grid.input).collect(Collectors.joining("/")));
            shared = program.start(SHARED, program.classes.toString(), program.main, inputs.toString());
            shared.getOutputStream().close();
            answers = new BufferedReader(new InputStreamReader(shared.getInputStream()));
        }

        Run next() throws Exception {
            if (!grids.isEmpty()) {
                Run run = new Run(grids.peek(), null, sharedOutput(grids.peek()), "");
                if (run.answer() != null && believed.test(grids.peek(), run.answer())) {
                    grids.remove();
                    return run;
                }
                shared.toHandle().destroyForcibly();
                for (Grid grid : grids) alone.add(cores.submit(() -> program.run(grid)));
                grids.clear();
            }
            return alone.remove().get();
        }

        /** A hang is given up early here, since it gets the whole limit in its own JVM. */
        String sharedOutput(Grid grid) throws Exception {
            try {
                return Objects.toString(cores.submit(answers::readLine).get(grid.timeLimit / 4, TimeUnit.MILLISECONDS), "");
            } catch (TimeoutException hung) {
                return "";
            }
        }

        void stop() {
            cores.shutdownNow();
        }
    }

    /** What the program did with one grid. */
    static class Run {
        final Grid grid;
        /** The headline, if it did not end well. */
        final String stop;
        final boolean ended;
        final String stdout, stderr;

        Run(Grid grid, String stop, String stdout, String stderr) {
            this.grid = grid;
            this.stop = stop;
            this.ended = stop == null;
            this.stdout = stdout;
            this.stderr = stderr;
        }

        Long answer() {
            return ended && stdout.matches("0|-?[1-9][0-9]{0,18}") ? Long.valueOf((long) Math.min(Double.parseDouble(stdout), HUGE)) : null;
        }

        /** Null if the run passed. */
        String headline() {
            if (!ended) return stop;
            if (answer() != null) return answer() < grid.expected ? TOO_LOW : answer() > grid.expected ? TOO_HIGH : null;
            if (stdout.isEmpty()) return NO_OUTPUT;
            return stdout.matches("(?s).*(\\s.*|[:=]" + grid.expected + ")") ? EXTRA_OUTPUT : NOT_A_NUMBER;
        }
    }

    static class Grid {
        final String input, link;
        final int expected;
        /** In milliseconds. */
        final long timeLimit;
        /** Whether its answer is compared with those of the known mistakes. */
        final boolean compared;

        Grid(String input, int expected, long timeLimit, boolean compared, String link) {
            this.input = input;
            this.expected = expected;
            this.timeLimit = timeLimit;
            this.compared = compared;
            this.link = link;
        }
    }

    static List<Grid> grids() {
        return List.of(new Grid[] {
            // @grids
        });
    }

    static void addMistakes() {
        // @mistakes
    }
}
