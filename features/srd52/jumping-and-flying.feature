Feature: Jumping and flying
  Source: Rules Glossary

  Rule: Jumping
    Source: Rules Glossary > Long Jump, High Jump
    In brief: Long: Strength score in feet. High: 3 + Strength modifier. Half without a 10-foot run-up. Each foot costs
    movement.

    With a run-up of at least 10 feet, a Long Jump covers up to your Strength score in feet. With such a run-up on foot,
    a High Jump rises 3 feet plus your Strength modifier, and never less than 0. From a standstill, each is half as far.
    A jump takes no action and no roll, but each foot of it costs a foot of movement.

    - Landing a Long Jump in Difficult Terrain calls for a DC 10 Dexterity (Acrobatics) check, or you fall Prone.
    - The GM may ask for a DC 10 Strength (Athletics) check to clear a low obstacle, up to a quarter as tall as the jump
      is long. If you fail, you hit it.
    - At the top of a High Jump, your hands reach its height plus one and a half times your own.

  Rule: Flying
    Source: Rules Glossary > Flying
    In brief: A flier falls if Incapacitated, Prone or brought to a Fly Speed of 0, unless it can hover.

    With a Fly Speed you can stay in the air until you land, fall or die. You fall if you are Incapacitated or Prone, or
    if your Fly Speed drops to 0, as it does when you are Grappled or Restrained.

    - You stay up in all those cases if you can hover.
    - Magic keeps you up only if it lets you hover, as the Fly spell does.
    - A fall deals 1d6 Bludgeoning damage for each 10 feet, up to 20d6.

    A flier can switch between flying and walking in one move.

    Scenario: Does a flying creature fall if it is knocked prone?
      Answer: Yes. A flying creature falls if it is knocked Prone, unless it can hover.

      Given the character is prone
      When I try to stay aloft
      Then it falls

    Scenario: Does grappling a flying creature make it fall?
      Answer: Yes. A Grappled flier has a Fly Speed of 0, so it falls unless it can hover.

      Given the character is grappled
      When I try to stay aloft
      Then it falls

    Scenario: Does an incapacitated flier fall?
      Answer: Yes. An Incapacitated flier falls, unless it can hover.

      Given the character is incapacitated
      When I try to stay aloft
      Then it falls

  @entry:flying @for:fly
  Rule: What brings a flier down
    Source: Rules Glossary > Flying

    @clause:fly.falls @replaces
    Scenario: A flier that is Incapacitated, Prone or without speed falls
      Given the character is incapacitated or prone or the character cannot move
      Then it falls

    @clause:fly.hover @replaces
    Scenario: Hovering keeps a flier up
      Given the character can hover
      Then "fly.falls" is set aside

    @clause:fly.magic
    Scenario: Magic keeps a flier up only if it grants hovering
      Given the character is held aloft by magic
      And the character cannot hover
      And the character is incapacitated or prone or the character cannot move
      Then "fly.falls" is set aside
      And whether it falls is not settled
      And the verdict says: it stays up if the magic lets it hover, as the Fly spell does, and otherwise it falls

    Scenario Outline: Under a spell of flight
      Given the character is held aloft by magic
      And the character is <situation>
      When I try to stay aloft
      Then <result>

      Examples:
        | situation                         | result                                            |
        | restrained                        | whether it falls is not settled                   |
        | restrained                        | "fly.falls" is set aside                          |
        | restrained                        | the verdict includes "if the magic lets it hover" |
        | prone                             | whether it falls is not settled                   |
        | stunned                           | whether it falls is not settled                   |
        | prone and the character can hover | it stays in the air                               |
        | poisoned                          | it stays in the air                               |
