package gamsi;

import java.io.*;
import java.lang.reflect.Method;
import java.net.*;
import java.nio.file.*;

/** Runs a solution on many inputs in one JVM. It prints a line for each, and ends at anything unusual. */
public class Shared extends OutputStream {
    final StringBuffer output = new StringBuffer();

    /** The arguments are the classes' folder, the main class, and a file of inputs with slashes between. */
    public static void main(String[] args) throws Exception {
        PrintStream answers = System.out;
        URL[] classes = {Paths.get(args[0]).toUri().toURL()};
        try {
            for (String input : Files.readString(Paths.get(args[2])).split("/")) {
                Shared run = new Shared();
                System.setIn(new ByteArrayInputStream(input.getBytes()));
                System.setOut(new PrintStream(run));
                System.setErr(new PrintStream(nullOutputStream()));
                // A new loader gives new static fields.
                ClassLoader loader = new URLClassLoader(classes, ClassLoader.getPlatformClassLoader());
                Method main = loader.loadClass(args[1]).getMethod("main", String[].class);
                main.setAccessible(true);
                main.invoke(null, (Object) new String[0]);
                for (Thread thread : Thread.getAllStackTraces().keySet()) {
                    if (thread != Thread.currentThread() && !thread.isDaemon()) thread.join();
                }
                answers.println(run.output.toString().strip().replaceAll("\\s", " "));
            }
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }

    @Override public void write(int letter) {
        if (output.append((char) letter).length() > 100) Runtime.getRuntime().halt(0);
    }
}
