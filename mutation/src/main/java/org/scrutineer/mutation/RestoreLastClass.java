package org.scrutineer.mutation;

import java.lang.reflect.Field;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.pitest.boot.HotSwapAgent;
import org.pitest.classinfo.ClassName;
import org.pitest.classpath.ClassloaderByteArraySource;
import org.pitest.classpath.DirectoryClassPathRoot;
import org.pitest.mutationtest.environment.EnvironmentResetPlugin;
import org.pitest.mutationtest.environment.ResetEnvironment;
import org.pitest.mutationtest.execute.CatchNewClassLoadersTransformer;
import org.scrutineer.internal.check.Audit;

/** Takes the last mutant out of a class before the next class has its turn, as PIT does not. */
public final class RestoreLastClass implements EnvironmentResetPlugin {
  private Optional<ClassName> last = Optional.empty();

  @Override
  public ResetEnvironment make() {
    initialiseAll();
    ListWithoutRunning.listing = true;
    RememberArithmetic.keeping = false;
    return mutant -> {
      ListWithoutRunning.listing = false;
      ClassName next = mutant.getDetails().getClassName();
      last.filter(name -> !name.equals(next)).ifPresent(RestoreLastClass::restore);
      last = Optional.of(next);
      forgetLoaders();
    };
  }

  /** A constant that was computed under one mutant would stay, and kill the next ones. */
  private static void initialiseAll() {
    try {
      Path top = Path.of(Audit.class.getProtectionDomain().getCodeSource().getLocation().toURI());
      for (String name : new DirectoryClassPathRoot(top.toFile()).classNames()) {
        if (!name.contains(".engine.")) { // An engine may lack its library.
          Class.forName(name);
        }
      }
    } catch (URISyntaxException | ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }

  private static void restore(ClassName name) {
    byte[] original =
        ClassloaderByteArraySource.fromContext().getBytes(name.asJavaName()).orElseThrow();
    forgetLoaders();
    // PIT's transformer would otherwise put the mutant back in.
    CatchNewClassLoadersTransformer.setMutant(name.asInternalName(), original);
    try {
      if (!HotSwapAgent.hotSwap(Class.forName(name.asJavaName()), original)) {
        throw new IllegalStateException("cannot restore " + name);
      }
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }

  /** There is one class loader, and PIT would swap each class twice in it once it has met it. */
  private static void forgetLoaders() {
    try {
      Field loaders = CatchNewClassLoadersTransformer.class.getDeclaredField("CLASS_LOADERS");
      loaders.setAccessible(true);
      ((Map<?, ?>) loaders.get(null)).clear();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("this is another version of PIT", e);
    }
  }

  @Override
  public String description() {
    return "Restores a class after its last mutant";
  }
}
