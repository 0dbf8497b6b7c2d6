package org.scrutineer.mutation;

import java.lang.reflect.Field;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.scrutineer.internal.base.Range;
import org.scrutineer.internal.engine.Engine;
import org.scrutineer.internal.engine.Kernel;
import org.scrutineer.internal.engine.ModularKernel;

/**
 * Answers a diverted call from {@link Memory}, under a key made of all that its result rests on.
 */
public final class Arithmetic {
  /** Ends the name under which a diverted method keeps its code. */
  static final String ORIGINAL = "$original";

  private static final Map<String, Method> ORIGINALS = new ConcurrentHashMap<>();
  private static @Nullable Object engine;

  private Arithmetic() {}

  public static Object call(Class<?> owner, @Nullable Object self, String name, Object[] args)
      throws Throwable {
    Method original = ORIGINALS.computeIfAbsent(name, any -> original(owner, name));
    Memory.Computation direct = () -> invoke(original, self, args);
    if (self == null) {
      return name.equals("fastest") ? engine(direct) : Memory.of(List.of(name, args[0]), direct);
    }
    Field field = owner.getDeclaredField("kernel");
    field.setAccessible(true);
    Object kernel = field.get(self);
    // A test that names its engine means to run it.
    if (Proxy.isProxyClass(kernel.getClass())
        && Proxy.getInvocationHandler(kernel) instanceof Law law) {
      return Memory.of(
          List.of(law.name(), name, name.equals("multiExp") ? read(args) : args), direct);
    }
    return direct.run();
  }

  /** The bases and exponents of a multi-exponentiation, which come as readers of ranges. */
  @SuppressWarnings("unchecked")
  private static List<Object> read(Object[] args) {
    var all = new Range(0, (Integer) args[2]);
    List<Object> readers = new ArrayList<>((List<?>) args[0]);
    readers.add(args[1]);
    return readers.stream().map(reader -> ((Function<Range, Object>) reader).apply(all)).toList();
  }

  private static synchronized Object engine(Memory.Computation fastest) throws Throwable {
    if (engine == null) {
      Object real = fastest.run();
      engine =
          proxy(
              Engine.class,
              (proxy, method, args) -> {
                Object result = invoke(method, real, args);
                return result instanceof Kernel kernel
                    ? proxy(
                        kernel instanceof ModularKernel ? ModularKernel.class : Kernel.class,
                        new Law(List.of(method.getName(), args), kernel))
                    : result;
              });
    }
    return engine;
  }

  /** A kernel that knows the modulus or curve which it was made for. */
  private record Law(List<Object> name, Kernel kernel) implements InvocationHandler {
    @Override
    public Object invoke(Object proxy, Method method, Object[] args) throws Throwable {
      Memory.Computation direct = () -> Arithmetic.invoke(method, kernel, args);
      return List.of("powers", "nonSquares").contains(method.getName())
          ? Memory.of(List.of(name, method.getName(), args), direct)
          : direct.run();
    }
  }

  private static Object proxy(Class<?> type, InvocationHandler handler) {
    return Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler);
  }

  private static Method original(Class<?> owner, String name) {
    Method method =
        Arrays.stream(owner.getDeclaredMethods())
            .filter(m -> m.getName().equals(name + ORIGINAL))
            .findFirst()
            .orElseThrow();
    method.setAccessible(true);
    return method;
  }

  private static Object invoke(Method method, @Nullable Object self, Object[] args)
      throws Throwable {
    try {
      return method.invoke(self, args);
    } catch (InvocationTargetException e) {
      throw e.getTargetException();
    }
  }
}
