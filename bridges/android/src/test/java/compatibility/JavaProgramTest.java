package compatibility;

import static org.junit.jupiter.api.Assertions.*;

import dev.axbridge.*;
import dev.axbridge.support.PageTest;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** A program written against release 0.1.0 (5dd8d32), from outside its package. Never edit it to make it pass. */
class JavaProgramTest extends PageTest {
    private static <T> T await(Function<Callback<T>, Cancellable> call) {
        CompletableFuture<T> answer = new CompletableFuture<>();
        call.apply(new Callback<T>() {
            @Override public void onResult(T result) { answer.complete(result); }
            @Override public void onError(BridgeException error) { answer.completeExceptionally(error); }
        });
        return answer.join();
    }

    private static Outcome act(Function<Callback<Outcome>, Cancellable> call) { return await(call); }

    private static <T> BridgeException failure(Function<Callback<T>, Cancellable> call) {
        return (BridgeException) assertThrows(CompletionException.class, () -> await(call)).getCause();
    }

    private AxBridge shop() {
        BridgeOptions options = new BridgeOptions();
        options.setTimeoutMs(20_000);
        options.setQuietMs(20);
        options.setLimitMs(options.getLimitMs() / 2);
        options.setRedact(List.of("#k"));
        return new AxBridge(evaluatorOn(KotlinProgramTestKt.SHOP), getOrigins(), options);
    }

    @Test
    void acts() {
        try (AxBridge bridge = shop()) {
            Callbacks calls = bridge.callbacks();
            Snapshot page = await(calls::snapshot);
            Node pay = page.find("button", "Pay");
            act(c -> calls.hover(pay, c));
            Point point = act(c -> calls.click(pay, c)).getPoint();
            act(c -> calls.click(pay, false, c));
            act(c -> calls.clickAt(point.getX(), point.getY(), c));
            assertTrue(act(c -> calls.clickAt(point.getX(), point.getY(), false, c)).getText().contains("Due!!!!"));
            act(c -> calls.fill(new Ref("#t"), "kim", c));
            assertEquals("kima", act(c -> calls.press(new Ref("#t"), "a", c)).getNode().getValue());
            assertEquals(Effect.CHANGED, act(c -> calls.select(new Ref("#s"), List.of("M"), c)).getEffect());
            assertEquals(Tristate.ON, act(c -> calls.check(new Ref("#c"), c)).getNode().getState().getChecked());
            act(c -> calls.check(new Ref("#c"), false, c));
            act(c -> calls.drag(pay, new Ref("#d"), c));
            act(c -> calls.drag(pay, null, 5.0, c));
            act(c -> calls.drag(pay, null, 0.0, 5.0, c));
            assertEquals(300.0, act(c -> calls.scroll(null, 0.0, 300.0, c)).getScroll().getY());
            act(c -> calls.scroll(new Ref("#t"), 0.0, c));
            int cut = act(c -> calls.scroll(pay, c)).getCut();
            assertEquals(0, cut);
            assertTrue(act(c -> calls.navigate(page.getUrl() + "#a", c)).getNavigated());
            assertEquals(page.getUrl(), act(calls::back).getUrl());
            assertEquals(Dispatched.NO, JavaProgramTest.<Outcome>failure(c -> calls.click(pay, true, c)).getDispatched());
            assertEquals("unsupported", JavaProgramTest.<byte[]>failure(calls::screenshot).getCode());
            assertEquals("not_found", JavaProgramTest.<Outcome>failure(calls::handleDialog).getCode());
            assertEquals("not_found", JavaProgramTest.<Outcome>failure(c -> calls.handleDialog(true, "a", c)).getCode());
        }
    }

    @Test
    void readsWaitsAndObserves() throws InterruptedException {
        try (AxBridge bridge = shop()) {
            Callbacks calls = bridge.callbacks();
            SnapshotOptions options = new SnapshotOptions().copy();
            options.setMode(Mode.INTERACTIVE);
            options.setFormat(Format.TEXT);
            options.setIncludeBounds(true);
            options.setMaxChars(null);
            options.setMaxNodes(options.getMaxTextLength());
            Snapshot page = await(c -> calls.snapshot(options, c));
            assertTrue(page.getText().contains("Pay") && page.getViewport().getWidth() > 0);
            assertEquals(2, page.findAll("button").size());
            assertEquals(Integer.valueOf(2), page.find("heading").getState().getLevel());
            assertTrue(page.find("link").getInteractive() && page.find("link").getBounds().getHeight() > 0);
            assertEquals(0, page.getCut().getNodes());
            assertEquals("Shop", Snapshot.parse("{\"v\":1,\"ok\":true,\"result\":" + page.toJson() + "}").getTitle());

            assertEquals("Top", JavaProgramTest.<Node>await(c -> calls.waitFor("link", c)).getName());
            assertNull(JavaProgramTest.<Node>await(c -> calls.waitFor(null, null, "None", true, 0, c)));
            JavaProgramTest.<Void>await(c -> calls.waitUntilQuiet(10, 20_000, c));

            LinkedBlockingQueue<Update> updates = new LinkedBlockingQueue<>();
            ObserveOptions observing = new ObserveOptions();
            observing.setSnapshot(new SnapshotOptions());
            observing.setDebounceMs(10);
            observing.setMaxWaitMs(100);
            try (Observer observer = await(c -> calls.observe(observing, updates::add, c))) {
                String click = "{\"ref\":\"" + observer.getSnapshot().find("button", "Pay").getRef() + "\"}";
                ToolResult result = await(c -> calls.runTool("click", click, 500, c));
                assertTrue(!result.isError() && result.getText().startsWith("changed") && result.getPng() == null);
                assertFalse(updates.take().getChanges().isEmpty());
            }
            assertTrue(JavaProgramTest.<ToolResult>await(c -> calls.runTool("none", "{}", c)).isError());
            assertTrue(AxBridge.getToolDefinitions().startsWith("["));
        }
    }
}
