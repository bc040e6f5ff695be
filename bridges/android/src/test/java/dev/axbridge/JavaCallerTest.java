package dev.axbridge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.axbridge.support.PageTest;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;

class JavaCallerTest extends PageTest {
    private final BlockingQueue<Object> heard = new LinkedBlockingQueue<>();
    private final Callback<Object> hear = new Callback<>() {
        @Override public void onResult(Object result) { heard.add(result); }
        @Override public void onError(BridgeException error) { heard.add(error.getCode()); }
    };

    @Test
    void runsAToolCall() throws InterruptedException {
        assertTrue(AxBridge.getToolDefinitions().contains("\"name\":\"find\""));
        try (AxBridge bridge = new AxBridge(evaluatorOn("<button>Pay</button>"), getOrigins())) {
            bridge.callbacks().runTool("find", "{\"role\": \"button\"}", hear);
            assertTrue(((ToolResult) heard.take()).getText().contains("button \"Pay\" e1"));
            bridge.callbacks().runTool("screenshot", "{}", hear);
            assertTrue(((ToolResult) heard.take()).isError());
        }
    }

    @Test
    void readsActsAndObservesThroughAnEvaluator() throws InterruptedException {
        try (AxBridge bridge = new AxBridge(evaluatorOn("<button onclick=\"this.textContent='Paid'\">Pay</button>"), getOrigins())) {
            SnapshotOptions options = new SnapshotOptions();
            options.setMode(Mode.INTERACTIVE);
            bridge.callbacks().snapshot(options, new Callback<Snapshot>() {
                @Override public void onResult(Snapshot snapshot) { heard.add(snapshot.find("button", "Pay")); }
                @Override public void onError(BridgeException error) { heard.add(error.getCode()); }
            });
            Node pay = (Node) heard.take();

            BlockingQueue<Update> updates = new LinkedBlockingQueue<>();
            bridge.callbacks().observe(updates::add, hear);
            Observer observer = (Observer) heard.take();
            bridge.callbacks().click(pay, hear);
            assertEquals(Effect.CHANGED, ((Outcome) heard.take()).getEffect());
            assertEquals("Paid", updates.take().getSnapshot().find("button").getName());
            observer.close();

            bridge.callbacks().click(new Ref("button"), true, hear);
            assertEquals("unsupported", heard.take());
        }
    }
}
