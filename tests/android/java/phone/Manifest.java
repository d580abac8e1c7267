package phone;

import android.content.Intent;
import android.net.Uri;
import java.io.File;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** The app's real manifest. */
final class Manifest {
    private final Element root, activity;

    Manifest(File file) throws Exception {
        root = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(file).getDocumentElement();
        activity = all(root, "activity").get(0);
    }

    boolean asksFor(String permission) {
        return values(root, "uses-permission", "name").contains(permission);
    }

    boolean guards(String service, String permission) {
        return all(root, "service").stream()
                .anyMatch(each -> each.getAttribute("android:name").equals(service) && each.getAttribute("android:permission").equals(permission));
    }

    String activityName() {
        return activity.getAttribute("android:name");
    }

    boolean handles(String... changes) {
        return List.of(activity.getAttribute("android:configChanges").split("\\|")).containsAll(List.of(changes));
    }

    boolean accepts(Intent intent) {
        return all(activity, "intent-filter").stream().anyMatch(filter -> values(filter, "action", "name").contains(intent.getAction())
                && values(filter, "category", "name").containsAll(intent.categories)
                && matchesData(filter, intent));
    }

    private static boolean matchesData(Element filter, Intent intent) {
        Uri data = intent.getData();
        if (!values(filter, "data", "mimeType").equals(intent.type == null ? List.of() : List.of(intent.type))) {
            return false;
        }
        if (data == null) {
            return values(filter, "data", "scheme").isEmpty();
        }
        List<String> hosts = values(filter, "data", "host");
        return values(filter, "data", "scheme").contains(data.parts.getScheme())
                && (hosts.isEmpty() || hosts.contains(data.parts.getHost()) && values(filter, "data", "path").contains(data.parts.getPath()));
    }

    private static List<String> values(Element filter, String tag, String attribute) {
        return all(filter, tag).stream().map(each -> each.getAttribute("android:" + attribute)).filter(value -> !value.isEmpty()).toList();
    }

    private static List<Element> all(Element parent, String tag) {
        NodeList found = parent.getElementsByTagName(tag);
        return IntStream.range(0, found.getLength()).mapToObj(index -> (Element) found.item(index)).toList();
    }
}
