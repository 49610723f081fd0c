import java.nio.file.Files;
import java.util.List;
import org.openapitools.client.ApiClient;
import org.openapitools.client.ApiException;
import org.openapitools.client.api.DefaultApi;
import org.openapitools.client.model.*;

/** Uses a client that OpenAPI Generator wrote: a description, a picture and a refusal. */
public class Calls {
  public static void main(String[] args) throws Exception {
    ApiClient client = new ApiClient();
    client.updateBaseUri(args[0]);
    DefaultApi api = new DefaultApi(client);

    double x = api.getGame("yinsh", "blitz", "de").getBoard().getPoints().get(0).getX();
    System.out.println(x);

    State state = api.newGame(new NewGameRequest().game("yinsh").variant("blitz")).getState();
    try {
      api.apply(new ApplyRequest().position(state.getPosition()).steps(List.of("pass")));
    } catch (ApiException refusal) {
      ErrorResponse body = client.getObjectMapper().readValue(refusal.getResponseBody(), ErrorResponse.class);
      ErrorInfo info = body.getError().getDetails().get(0);
      System.out.println(refusal.getCode() + " " + info.getReason() + " " + info.getMetadata().get("cause"));
    }

    System.out.println(Files.readString(api.render(state.getPosition(), List.of("e5"), null, null, null, null, null).toPath()).substring(0, 4));
  }
}
