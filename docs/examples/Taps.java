import java.util.*;
import org.openapitools.client.ApiClient;
import org.openapitools.client.api.DefaultApi;
import org.openapitools.client.model.*;

/** A native app in outline: it plays any game against the computer. Run it as: Taps SERVER GAME */
public class Taps {
  public static void main(String[] args) throws Exception {
    ApiClient client = new ApiClient();
    client.updateBaseUri(args[0]);
    DefaultApi api = new DefaultApi(client);
    PictureOptionsInput look = new PictureOptionsInput().theme("dark");
    Random finger = new Random(1);

    PlayResponse reply = api.play(new PlayRequest().game(args[1]).picture(look));
    long replied = System.nanoTime();
    while (reply.getResult().getOutcome() == Outcome.OUTCOME_ONGOING) {
      // An app shows the picture's svg, the summary, the prompt, the notice, and a button for each choice.
      PlayRequest request = new PlayRequest().match(reply.getMatch()).steps(reply.getSteps()).picture(look);
      SideGame side = reply.getState().getSideGame();
      if (side != null) { // Neither player settles a challenge, so the app tosses a coin.
        request.move(finger.nextBoolean() ? side.getWonMove() : side.getLostMove());
      } else if (reply.getState().getToMove() == Player.PLAYER_SECOND) {
        request.computer(new ComputerInput().level(1));
      } else {
        // In place of a person, a finger aims at something that may be tapped, and misses it a little.
        String aim = reply.getNextSteps().get(finger.nextInt(reply.getNextSteps().size()));
        List<PicturePoint> points = reply.getPicture().getPoints();
        if (reply.getChoices().stream().anyMatch(choice -> choice.getId().equals(aim))) {
          request.tap(aim);
        } else {
          PicturePoint at = points.stream().filter(point -> point.getName().equals(aim)).findAny().orElseThrow();
          request.tap(nearest(points, at.getX() + 9, at.getY() - 9));
        }
      }
      reply = api.play(request.elapsedMs((System.nanoTime() - replied) / 1e6));
      replied = System.nanoTime();
      if (!reply.getNotice().isEmpty()) System.out.println(reply.getNotice());
    }
    System.out.println(reply.getSummary());
  }

  /** The point that a touch at these coordinates of the picture means. */
  static String nearest(List<PicturePoint> points, double x, double y) {
    return Collections.min(points, Comparator.comparing(p -> Math.hypot(p.getX() - x, p.getY() - y))).getName();
  }
}
