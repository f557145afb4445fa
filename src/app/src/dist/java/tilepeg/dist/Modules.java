package tilepeg.dist;

import java.io.File;
import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

/**
 * The modules to link. A {@link StartCache} fits only the very runtime that made it, so the rehearsal and its headless screen
 * must be among them.
 */
final class Modules {
    private Modules() {}

    /** Those on our own class path, which holds the app and everything that it needs. Some are changed copies. */
    static List<Path> prepare(Layout layout) throws IOException {
        Path copies = layout.target("modules");
        Tools.delete(copies);
        Files.createDirectories(copies);
        List<Path> modules = new ArrayList<>();
        for (Path entry : classPath()) {
            if (isModule(entry)) {
                ModuleReference module =
                        ModuleFinder.of(entry).findAll().iterator().next();
                Path copy = copies.resolve(entry.getFileName());
                modules.add(
                        switch (module.descriptor().name()) {
                            case Layout.APP -> withRehearsal(entry, copy, layout);
                            case "javafx.graphics" -> withHeadlessScreen(Files.copy(entry, copy));
                            case "info.picocli" -> withStackMaps(Files.copy(entry, copy));
                            default -> entry;
                        });
            }
        }
        return modules;
    }

    private static Path withRehearsal(Path classes, Path copy, Layout layout) throws IOException {
        copyFiles(classes, copy, name -> true);
        copyFiles(
                layout.project().resolve("src/app/target/test-classes"),
                copy,
                name -> name.contains(Rehearsal.class.getSimpleName()));
        return copy;
    }

    private static Path withHeadlessScreen(Path jar) throws IOException {
        Path monocle = classPath().stream()
                .filter(entry -> entry.getFileName().toString().startsWith("openjfx-monocle"))
                .findFirst()
                .orElseThrow();
        try (FileSystem from = FileSystems.newFileSystem(monocle);
                FileSystem to = FileSystems.newFileSystem(jar)) {
            copyFiles(from.getPath("com"), to.getPath("com"), name -> true);
        }
        return jar;
    }

    /** No cache takes classes in the format of Java 5 ready for use, and checking these anew would slow every start. */
    private static Path withStackMaps(Path jar) throws IOException {
        try (FileSystem classes = FileSystems.newFileSystem(jar)) {
            for (Path file : files(classes.getPath("picocli"), name -> name.endsWith(".class"))) {
                ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
                new ClassReader(Files.readAllBytes(file)).accept(new AsJava8(writer), 0);
                Files.write(file, writer.toByteArray());
            }
        }
        return jar;
    }

    private static void copyFiles(Path from, Path to, Predicate<String> isWanted) throws IOException {
        for (Path file : files(from, isWanted)) {
            Path copy = to.resolve(from.relativize(file).toString());
            Files.createDirectories(copy.getParent());
            Files.copy(file, copy);
        }
    }

    private static List<Path> files(Path folder, Predicate<String> isWanted) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            return paths.filter(path -> Files.isRegularFile(path) && isWanted.test(String.valueOf(path.getFileName())))
                    .toList();
        }
    }

    private static boolean isModule(Path entry) throws IOException {
        if (!Files.isRegularFile(entry)) {
            return Files.exists(entry.resolve("module-info.class"));
        }
        try (JarFile jar = new JarFile(entry.toFile(), false, ZipFile.OPEN_READ, Runtime.version())) {
            return jar.getEntry("module-info.class") != null;
        }
    }

    private static List<Path> classPath() {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(Path::of)
                .toList();
    }

    private static final class AsJava8 extends ClassVisitor {
        AsJava8(ClassWriter writer) {
            super(Opcodes.ASM9, writer);
        }

        @Override
        public void visit(int version, int access, String name, String signature, String parent, String[] interfaces) {
            super.visit(Opcodes.V1_8, access, name, signature, parent, interfaces);
        }
    }
}
