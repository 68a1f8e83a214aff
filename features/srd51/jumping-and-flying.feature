Feature: Jumping and flying
  Source: Combat > Movement and Position

  Rule: Jumping
    Source: Adventuring > Movement > Jumping
    Also called: jump, long jump, high jump, standing jump, running jump, leap, jump distance, jumping a gap
    In brief: Long: Strength score in feet. High: 3 + Strength modifier. Half without a 10-foot run-up. Each foot costs
    movement.

    With a run-up of at least 10 feet on foot, a long jump covers up to your Strength score in feet, and a high jump
    rises 3 feet plus your Strength modifier. From a standstill, each is half as far. A jump takes no action and no
    roll, but each foot of it costs a foot of movement.

    - Landing a long jump in difficult terrain calls for a DC 10 Dexterity (Acrobatics) check, or you fall prone.
    - The GM may ask for a DC 10 Strength (Athletics) check to clear a low obstacle, up to a quarter as tall as the jump
      is long. If you fail, you hit it.
    - At the top of a high jump, your hands reach its height plus one and a half times your own.
    - The GM may allow a Strength (Athletics) check to jump higher than usual.

    Scenario: How far can I jump?
      Answer: 15 feet with a Strength of 15 and a 10-foot run-up. It is your Strength score, in feet.

      Given the Strength score is 15
      When I jump
      Then the jump distance is 15

    Scenario: How far can I jump without a run-up?
      Answer: 8 feet with a Strength of 16. It is half your Strength score.

      Given the Strength score is 16 and the jump has no run-up
      When I jump
      Then the jump distance is 8

    Scenario: How high can I jump?
      Answer: 6 feet with a Strength of 16 and a 10-foot run-up. It is 3 plus your Strength modifier.

      Given a high jump and the Strength score is 16
      When I jump
      Then the jump distance is 6

    Scenario: Can I jump farther than the movement I have left?
      Answer: No. A jump uses up movement foot for foot.

      Given the Strength score is 18 and 15 feet to cover
      And the movement left is 10
      When I jump
      Then it is not allowed

    Scenario: Do I need to roll to jump a gap?
      Answer: No. A jump takes no roll if it is within your jumping distance.

      Given the Strength score is 10 and 10 feet to cover
      When I jump
      Then the jump is enough
      And the verdict includes "no roll"

    Scenario: Does a jump use up movement?
      Answer: Yes. Each foot that you jump costs a foot of movement, so a jump goes no farther than the movement that
        you have left.

      Given the Strength score is 15 and the movement left is 10
      When I jump
      Then the jump distance is 10

  @entry:jumping @for:jump
  Rule: Strength sets the length of a jump
    Source: Adventuring > Movement > Jumping

    Part of a foot is lost. Movement that is said to be left is taken to be left after the run-up.

    @clause:jump.long
    Scenario: A long jump covers the Strength score in feet
      Given a long jump
      And the Strength score is given
      Then the running jump is the Strength score

    @clause:jump.high
    Scenario: A high jump rises 3 feet plus the Strength modifier
      Given a high jump
      And the Strength modifier is given
      Then the running jump is 3 plus the Strength modifier, at least 0

    @clause:jump.high-score
    Scenario: A high jump rises 3 feet plus the modifier for that Strength
      Given a high jump
      And the Strength score is given
      And the Strength modifier is not given
      Then the running jump is 3 plus half the Strength score rounded down minus 5, at least 0

    @clause:jump.standing
    Scenario: A standing jump goes half as far
      Given the jump has no run-up
      Then the jump distance is half the running jump rounded down

    @clause:jump.run-up
    Scenario: The run-up takes 10 feet of movement
      Given the jump has a run-up of 10 feet
      And "move.budget" applies
      Then the movement to spend goes down by 10 minus the lower of 10 and the distance already moved

    @clause:jump.movement
    Scenario: Each foot of a jump costs a foot of movement
      Given the usual speed is given or the movement left is given
      Then the jump distance is at most the movement to spend

    @clause:jump.clears
    Scenario: A jump within that distance needs no roll
      Given the distance to cover is at most the jump distance
      Then the jump is enough

    @clause:jump.short
    Scenario: A jump goes no farther than Strength and movement allow
      Given the distance to cover is given
      And "jump.how" does not apply
      And the distance to cover is more than the jump distance
      Then the jump is not enough
      And it is not allowed: that is farther than it can jump

    @clause:jump.how
    Scenario: Strength sets how far a creature can jump
      Given "jump.long" does not apply
      And "jump.high" does not apply
      And "jump.high-score" does not apply
      Then the verdict says: a long jump covers its Strength score in feet, and a high jump 3 plus its Strength modifier
      And the verdict says: without a 10-foot run-up, each is half as far

    @clause:jump.free
    Scenario: A jump is part of a move
      Given "jump.how" does not apply
      Then the verdict says: it takes movement, but no action and no roll

    @clause:jump.landing
    Scenario: Landing in difficult terrain calls for a check
      Given a long jump
      And difficult terrain
      Then the verdict says: landing in difficult terrain takes a DC 10 Dexterity (Acrobatics) check, or it falls prone

    @clause:jump.prone
    Scenario: The prone can only crawl
      Source: Conditions > Prone
      Given the character is prone
      And the turn includes no standing up
      Then it is not allowed: a prone creature must stand up before it can jump

    Scenario Outline: Straight up
      Given a high jump and <strength>
      When I jump
      Then the jump distance is <feet>
      And "jump.how" does not apply

      Examples:
        | strength                                                | feet |
        | the Strength modifier is 2                              | 5    |
        | the Strength modifier is -4                             | 0    |
        | the Strength score is 9                                 | 2    |
        | the Strength score is 1                                 | 0    |
        | the Strength score is 10 and the Strength modifier is 2 | 5    |

    Scenario Outline: A strong jumper on short legs
      Given the Strength score is 20 and <movement>
      When I jump
      Then the jump distance is <feet>
      And it is allowed
      And "jump.how" does not apply

      Examples:
        | movement                                         | feet |
        | the usual speed is 25                            | 15   |
        | the usual speed is 25 and 4 feet already moved   | 15   |
        | the usual speed is 25 and 15 feet already moved  | 10   |
        | the usual speed is 25 and the turn includes dash | 20   |
        | the usual speed is 5                             | 0    |
        | the usual speed is 15 and the jump has no run-up | 10   |
        | the movement left is 12                          | 12   |
        | the Strength modifier is 5                       | 20   |

    Scenario Outline: With no Strength named
      Given <jump> and 10 feet to cover
      When I jump
      Then it is allowed
      And the verdict includes "its Strength score in feet"
      And whether the jump is enough is not settled
      And "jump.free" does not apply
      And the verdict includes "half as far"

      Examples:
        | jump        |
        | a long jump |
        | a high jump |

    Scenario Outline: A gap of 12 feet
      Given the Strength score is <score> and 12 feet to cover
      When I jump
      Then the jump <is> enough
      And it is <allowed>

      Examples:
        | score | is     | allowed     |
        | 12    | is     | allowed     |
        | 11    | is not | not allowed |

    Scenario Outline: Where it comes down
      Given <jump> and <ground>
      When I jump
      Then "jump.landing" <result>

      Examples:
        | jump        | ground                              | result         |
        | a long jump | difficult terrain                   | says "DC 10"   |
        | a high jump | difficult terrain                   | does not apply |
        | a long jump | the ground is not difficult terrain | does not apply |

    Scenario Outline: From the floor
      Given the character is prone
      And stand-ups are <times>
      When I jump
      Then it is <allowed>

      Examples:
        | times | allowed     |
        | 0     | not allowed |
        | 1     | allowed     |

  Rule: Flying
    Source: Combat > Movement and Position > Flying Movement
    Also called: flight, fly speed, flying speed, hover, hovering, knocked out of the air, flier, aerial combat
    In brief: A flier falls if knocked prone, brought to speed 0 or unable to move, unless it can hover or magic holds
    it up.

    A flying creature falls if it is knocked prone, if its speed drops to 0, or if anything else leaves it unable to
    move. So it falls when grappled, restrained, paralyzed, petrified, stunned or unconscious.

    - It stays up if it can hover, or if magic such as the fly spell holds it aloft.
    - Being incapacitated does not by itself bring it down, though that ends its concentration on any spell.
    - A fall deals 1d6 bludgeoning damage for each 10 feet, up to 20d6.

    A flier can switch between flying and walking in one move. The text does not say whether surprise, which also stops
    movement, is meant to bring a flier down. Read to the letter it does, and we follow that.

    Scenario: Does a flying creature fall if it is knocked prone?
      Answer: Yes. A flying creature falls if it is knocked prone, unless it can hover or magic holds it up.

      Given the character is prone
      When I try to stay aloft
      Then it falls

    Scenario: Does grappling a flying creature make it fall?
      Answer: Yes. A grappled flier has a speed of 0, so it falls unless it can hover or magic holds it up.

      Given the character is grappled
      When I try to stay aloft
      Then it falls

    Scenario: Does a hovering creature fall when it is knocked prone?
      Answer: No. A creature that can hover stays in the air when it is knocked prone.

      Given the character is prone and the character can hover
      When I try to stay aloft
      Then it stays in the air

    Scenario: Does an incapacitated flier fall?
      Answer: No. An incapacitated flier stays in the air, unless something also stops it from moving.

      Given the character is incapacitated
      When I try to stay aloft
      Then it stays in the air

  @entry:flying @for:fly
  Rule: What brings a flier down
    Source: Combat > Movement and Position > Flying Movement

    @clause:fly.falls
    Scenario: A flier that is prone or cannot move falls
      Given the character is prone or the character cannot move
      Then it falls

    @clause:fly.hover
    Scenario: Hovering or magic keeps a flier up
      Given the character can hover or the character is held aloft by magic
      Then "fly.falls" is set aside

    Scenario: Netted while under a spell of flight
      Given the character is restrained
      And the character is held aloft by magic
      When I try to stay aloft
      Then it stays in the air

  @entry:flying @for:fly @group:surprise
  Rule: A surprised flier
    Source: Combat > Surprise

    @clause:fly.surprised @reading
    Scenario: Surprise stops a flier from moving
      Given the character is surprised
      Then the verdict says: the rules do not say whether surprise alone is meant to bring a flier down

    Scenario Outline: Ambushed on the wing
      Given the character <is> surprised
      When I try to stay aloft
      Then "fly.surprised" <applies>

      Examples:
        | is     | applies        |
        | is     | applies        |
        | is not | does not apply |
