package dev.linttopology.source;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;

/** Runs one job for each item on all cores, and keeps the order. */
public final class Parallel {
    /** Handing work to a thread costs more than a few small files do. */
    private static final int ITEMS_PER_THREAD = 2;

    private static final int BATCH = 256;
    private static final int RUN = 8;

    /** Kept apart, since the native executable cannot hold a pool that was made while it was compiled. */
    private static final class Helpers {
        static final Executor POOL = Executors.newCachedThreadPool(job -> {
            Thread thread = new Thread(job, "lint-topology-worker");
            thread.setDaemon(true);
            return thread;
        });
    }

    private Parallel() {}

    /** For the parts of one item, as a file's documents are: only many are worth more threads, and few are held at once. */
    public static <T, R> void inBatches(List<T> items, Function<T, R> job, Consumer<R> inOrder) {
        int from = 0;
        for (; from + BATCH <= items.size(); from += BATCH) {
            // Neighbours often refer to each other, so one thread takes a run of them and waits for no other.
            List<List<T>> runs = new ArrayList<>();
            for (int start = from; start < from + BATCH; start += RUN) {
                runs.add(items.subList(start, start + RUN));
            }
            map(runs, run -> run.stream().map(job).toList()).forEach(results -> results.forEach(inOrder));
        }
        for (; from < items.size(); from++) {
            inOrder.accept(job.apply(items.get(from)));
        }
    }

    public static <T, R> List<R> map(List<T> items, Function<T, R> job) {
        List<R> results = new ArrayList<>(Collections.nCopies(items.size(), null));
        AtomicInteger next = new AtomicInteger();
        Runnable worker = () -> {
            for (int index = next.getAndIncrement(); index < items.size(); index = next.getAndIncrement()) {
                results.set(index, job.apply(items.get(index)));
            }
        };
        List<FutureTask<Boolean>> helpers = new ArrayList<>();
        for (int count = Math.min(Runtime.getRuntime().availableProcessors(), items.size() / ITEMS_PER_THREAD);
                count > 1;
                count--) {
            FutureTask<Boolean> task = new FutureTask<>(worker, true);
            Helpers.POOL.execute(task);
            helpers.add(task);
        }
        worker.run();
        // A helper that has not started by now has nothing left to do, and running it here saves waiting for it.
        helpers.forEach(FutureTask::run);
        helpers.forEach(Parallel::await);
        return results;
    }

    private static void await(FutureTask<Boolean> task) {
        try {
            task.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException failure ? failure : new IllegalStateException(e.getCause());
        }
    }
}
