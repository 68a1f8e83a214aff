Feature: Initiative and surprise
  Source: Combat > Initiative

  Rule: Initiative is a Dexterity check
    So whatever helps or hinders ability checks counts here too.

    @clause:initiative.check @for:initiative
    Scenario: Initiative is a Dexterity check
      Then note: The highest total goes first. Players settle ties among themselves, and the GM settles the rest.

    Scenario: An ordinary start to a fight
      When I roll initiative
      Then the roll is normal
      And "initiative.check" applies

  @group:surprise
  Rule: The surprised lose their first turn
    Source: Combat > Surprise

    They roll initiative as usual. Their reactions come back when that turn is over.

    @clause:surprise.initiative @for:initiative
    Scenario: Surprise costs a turn, and not the roll
      Given the character is surprised
      Then the verdict says: it cannot move or act on its first turn, or react until that turn is over

    @clause:surprise.act @for:attack,grapple,shove,escape,hide
    Scenario: The surprised cannot act
      Given the attacker is surprised
      Then it is not allowed: a surprised creature can take no action or reaction until its first turn is over

    @clause:surprise.turn @for:turn
    Scenario: The surprised have no actions to spend
      Given the character is surprised
      Then "turn.actions" and "turn.has-interaction" are set aside

    @clause:surprise.deeds @for:turn
    Scenario: The surprised neither move nor act
      Given the character is surprised
      Then it is not allowed: it is surprised, and loses its first turn

    @clause:surprise.move
    Scenario: The surprised cannot move
      Given the character is surprised
      Then the character cannot move

    @clause:surprise.no-reaction
    Scenario: A surprised enemy cannot react
      Given the enemy is surprised
      Then "retreat.provokes" is set aside

    @clause:surprise.ends @for:ends
    Scenario: When surprise ends
      Given the character is surprised
      Then the verdict says: surprise is over when its first turn ends

    Scenario: The verdict gives the cause
      When I ask "turn --do attack --condition surprised"
      Then the verdict includes "it is surprised"
      And "turn.has-action" is set aside by "surprise.turn"

    Scenario Outline: Caught off guard
      When I ask "<question>"
      Then <result>

      Examples:
        | question                              | result                                 |
        | initiative --condition surprised      | the roll is normal                     |
        | initiative --condition surprised      | the verdict includes "first turn"      |
        | initiative                            | "surprise.initiative" does not apply   |
        | attack --melee --attacker surprised   | it is not allowed                      |
        | turn --do bonus --condition surprised | it is not allowed                      |
        | turn --do move --condition surprised  | it is not allowed                      |
        | stand --condition surprised           | it is not allowed                      |
        | retreat --target surprised            | it provokes no opportunity attack      |
        | ends --condition surprised            | the verdict includes "first turn ends" |

  Rule: A surprised target is no easier to hit
    Source: Combat > Surprise

    @clause:surprised.target @for:attack
    Scenario: Surprise gives the attacker nothing
      Given the target is surprised
      Then note: An ambusher has Advantage only if the target cannot see it.

    Scenario Outline: The first blow of an ambush
      Given a melee attack
      And the target <is> surprised
      When I attack
      Then the roll is normal
      And "surprised.target" <applies>

      Examples:
        | is     | applies        |
        | is     | applies        |
        | is not | does not apply |
