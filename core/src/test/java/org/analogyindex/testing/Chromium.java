package org.analogyindex.testing;

import java.io.File;
import java.util.ArrayList;
import java.util.List;

/** Finds the browser, by the rule of {@link Programs}. */
public final class Chromium {
    private Chromium() {}

    public static File browser() {
        return Programs.onPath("chromium", "chromium-browser", "google-chrome");
    }

    public static File driver() {
        return Programs.onPath("chromedriver");
    }

    /** The arguments for a headless browser that reaches nothing but this machine. */
    public static List<String> arguments() {
        List<String> arguments = new ArrayList<>(List.of(
                "--headless",
                "--disable-gpu",
                "--disable-dev-shm-usage",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                // The address bar's pop-ups are web pages, which would load and update unseen.
                "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                "--kiosk", // It has no toolbar to paint.
                "--screen-info={1100x760}",
                "--window-size=1100,900"));
        if ("root".equals(System.getProperty("user.name"))) {
            arguments.add("--no-sandbox");
        }
        return arguments;
    }
}
