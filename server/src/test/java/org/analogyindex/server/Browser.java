package org.analogyindex.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** Headless Chromium. Each action returns once the page has all that it asked the server for. */
final class Browser implements AutoCloseable {
    /** Selenium warns that it has no DevTools client for this Chromium. The tests use none. */
    private static final Logger DEVTOOLS_LOG = Logger.getLogger("org.openqa.selenium.devtools");

    final ChromeDriver driver;
    private final Path downloads;

    /** Starts the Chromium on the PATH. Without one the tests are skipped, but in CI they fail. */
    Browser(Path downloads) {
        Optional<File> chromium = onPath("chromium", "chromium-browser", "google-chrome");
        Optional<File> chromedriver = onPath("chromedriver");
        boolean found = chromium.isPresent() && chromedriver.isPresent();
        assumeTrue(found || "true".equals(System.getenv("CI")), "chromium and chromedriver are not on the PATH");
        assertThat(found).as("CI has chromium and chromedriver on the PATH").isTrue();

        ChromeOptions options = new ChromeOptions()
                .setBinary(chromium.orElseThrow())
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-dev-shm-usage",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                        "--window-size=1100,900")
                .setExperimentalOption("prefs", Map.of("download.default_directory", downloads.toString()));
        if ("root".equals(System.getProperty("user.name"))) {
            options.addArguments("--no-sandbox");
        }
        DEVTOOLS_LOG.setLevel(Level.SEVERE);
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(chromedriver.orElseThrow())
                        .build(),
                options);
        this.downloads = downloads;
    }

    private static Optional<File> onPath(String... names) {
        return Stream.of(names)
                .flatMap(name -> Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                        .map(folder -> new File(folder, name)))
                .filter(File::canExecute)
                .findFirst();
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

    /** Clicks a link that saves a file, and reads the file. */
    String download(String name) throws IOException {
        find("a[download='" + name + "']").click();
        File file = downloads.resolve(name).toFile();
        Served.await(() -> file.length() > 0);
        return Files.readString(file.toPath());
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

    @Override
    public void close() {
        driver.quit();
    }
}
