package org.analogyindex.server;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.analogyindex.testing.Chromium;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** Headless Chromium. Each action returns once the page has all that it asked the server for. */
final class Browser {
    private static Browser running;

    final ChromeDriver driver;
    private final Path downloads =
            Path.of("target", "downloads-" + UUID.randomUUID()).toAbsolutePath();

    /** The one browser of this JVM, since it is dear to start. It ends with the JVM. */
    static Browser shared() {
        if (running == null) {
            running = new Browser();
            Runtime.getRuntime().addShutdownHook(new Thread(running.driver::quit));
        }
        return running;
    }

    private Browser() {
        ChromeOptions options = new ChromeOptions()
                .setBinary(Chromium.browser())
                .addArguments(Chromium.arguments())
                .setExperimentalOption("prefs", Map.of("download.default_directory", downloads.toString()));
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(Chromium.driver())
                        .build(),
                options);
    }

    /** Loads the page with a state of names and values. */
    void open(Served served, Object... state) {
        driver.get(served.server.url().resolve(Served.url("/", state)).toString());
        settle();
    }

    void click(String selector) {
        find(selector).click();
        settle();
    }

    void follow(String linkText) {
        driver.findElement(By.partialLinkText(linkText)).click();
        settle();
    }

    /** Presses keys, wherever the focus is. */
    void type(CharSequence... keys) {
        new Actions(driver).sendKeys(keys).perform();
        settle();
    }

    /** Types a text in place of what a field holds. */
    void replace(String selector, String text) {
        find(selector).sendKeys(Keys.chord(Keys.CONTROL, "a"), text);
    }

    void chooseIndex(String name) {
        Served.await(() -> !texts("#index").isEmpty());
        click("#index option[value=" + name + "]");
    }

    /** Acts as a device of that width, whose colour scheme is light or dark. */
    void emulate(int width, String colours) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", 700, "deviceScaleFactor", 1, "mobile", true));
        driver.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", colours))));
    }

    void clearEmulation() {
        driver.executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
        driver.executeCdpCommand("Emulation.setEmulatedMedia", Map.of("features", List.of()));
    }

    Object run(String script, Object... arguments) {
        return driver.executeScript(script, arguments);
    }

    String value(String selector) {
        return find(selector).getDomProperty("value");
    }

    void back() {
        String before = driver.getCurrentUrl();
        driver.navigate().back();
        Served.await(() -> !driver.getCurrentUrl().equals(before));
        settle();
    }

    WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    /** The text of each element that matches. */
    List<String> texts(String selector) {
        List<?> texts = (List<?>) driver.executeScript(
                "return [...document.querySelectorAll(arguments[0])].map((x) => x.textContent)", selector);
        return texts.stream().map(String::valueOf).toList();
    }

    String text(String selector) {
        return String.join("|", texts(selector));
    }

    /** Clicks a link that saves a file, and reads and deletes the file. */
    String download(String name) throws IOException {
        find("a[download='" + name + "']").click();
        File file = savedAs(name).toFile();
        Served.await(() -> file.length() > 0);
        String content = Files.readString(file.toPath());
        Files.delete(file.toPath());
        return content;
    }

    /** Where a download of this name is saved. */
    Path savedAs(String name) {
        return downloads.resolve(name);
    }

    /** Leaves the page, so that it asks its server for nothing more, and the next test starts afresh. */
    void leave() {
        driver.get("about:blank");
    }

    /** What the console has reported since the last call: script errors, and breaches of the content policy. */
    List<String> errors() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .filter(message -> !(message.contains("/api/") && message.contains("Failed to load resource")))
                .toList();
    }

    private void settle() {
        Served.await(() -> texts("[aria-busy]").isEmpty());
    }
}
