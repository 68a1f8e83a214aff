@for:damage
Feature: Nonlethal damage and temporary hit points
  Source: Combat I > Injury and Death

  Rule: Nonlethal Damage
    Source: Combat I > Injury and Death > Nonlethal Damage
    Also called: nonlethal, non-lethal damage, subdual, subdual damage, knocking someone out
    In brief: Kept as a running total. Staggered when it equals your hit points, and unconscious above that. -4 to deal
    it with a lethal melee weapon.

    Nonlethal damage does not come off your hit points. Keep a total of it, and compare the two whenever either changes.

    - If it equals your current hit points, you are staggered.
    - If it is more, you are unconscious and helpless. You are not dying, and no amount of it turns lethal.
    - A lethal melee weapon can deal it, at -4 to hit. A fist or a sap can deal lethal damage, at -4 too.
    - It heals by 1 point an hour for each character level.
    - Magic that cures hit points also removes as much nonlethal damage.

    The text does not say whether temporary hit points count as current hit points here. We count them.

    @clause:nonlethal.total
    Scenario: Nonlethal damage adds up, to stagger when it equals the hit points and knock out above them
      Given the damage is nonlethal
      Then the nonlethal total goes up by the damage taken

    @clause:nonlethal.staggered
    Scenario: Nonlethal damage that equals the hit points staggers
      Given the nonlethal total is more than 0
      And the nonlethal total is equal to the hit points left plus the temporary hit points left
      And it lives
      Then it is left staggered

    @clause:nonlethal.unconscious
    Scenario: Nonlethal damage above the hit points knocks a creature out
      Given the nonlethal total is more than 0
      And the nonlethal total is more than the hit points left plus the temporary hit points left
      And it lives
      Then it is left unconscious

    Scenario Outline: A brawler with 10 hit points and 4 nonlethal damage
      Given 10 hit points
      And the earlier nonlethal damage is 4
      And the damage is <kind>
      And the damage rolled is <damage>
      When I work out the damage
      Then the hit points left are <left>
      And the nonlethal total is <total>
      And it is <staggered> staggered
      And it is <unconscious> unconscious

      Examples:
        | kind      | damage | left | total | staggered | unconscious |
        | nonlethal | 5      | 10   | 9     | not left  | not left    |
        | nonlethal | 6      | 10   | 10    | left      | not left    |
        | nonlethal | 7      | 10   | 11    | not left  | left        |
        | lethal    | 6      | 4    | 4     | left      | not left    |
        | lethal    | 7      | 3    | 4     | not left  | left        |

    Scenario Outline: At the last hit point
      Given <hp> hit points
      And the temporary hit points are <temporary>
      And the earlier nonlethal damage is <total>
      When I work out the damage
      Then it is <staggered> staggered
      And it is <unconscious> unconscious

      Examples:
        | hp | temporary | total | staggered | unconscious |
        | 1  | 0         | 1     | left      | not left    |
        | 0  | 0         | 1     | not left  | left        |
        | 0  | 0         | 0     | not left  | not left    |
        | 1  | 3         | 4     | left      | not left    |

    Scenario: With no hit points given, there is nothing to compare it with
      Given the earlier nonlethal damage is 5
      When I work out the damage
      Then whether it is staggered is not settled
      And "temporary.left" does not apply

    Scenario: Diehard is not knocked out by nonlethal damage that it has not taken
      Given the creature has Diehard
      And the hit points are -3
      When I work out the damage
      Then it is not left unconscious

    Scenario: Can nonlethal damage kill?
      Answer: No. Nonlethal damage only staggers or knocks out, and no amount of it turns lethal.

      Given 5 hit points
      And the damage is nonlethal
      And the damage rolled is 40
      When I work out the damage
      Then it lives
      And it is not left dying

    Scenario: Does nonlethal damage come off my hit points?
      Answer: No. Keep a separate total of it. You are staggered when that equals your hit points, and unconscious
      above.

      Given 10 hit points
      And the damage is nonlethal
      And the damage rolled is 4
      When I work out the damage
      Then the real hit points lost are 0

    Scenario: Do I get my whole turn when nonlethal damage equals my hit points?
      Answer: No. You are staggered, with one move action or one standard action a turn.

      Given 9 hit points
      And the earlier nonlethal damage is 9
      When I work out the damage
      Then it is left staggered

    Scenario: Am I knocked out when nonlethal damage equals my hit points?
      Answer: No. You are staggered when it equals them, and unconscious only when it is more.

      Given 10 hit points
      And the earlier nonlethal damage is 10
      When I work out the damage
      Then it is not left unconscious
      And it is left staggered

    Scenario: Am I staggered when nonlethal damage equals my hit points?
      Answer: Yes. You are staggered when the two are equal, with one move or standard action a turn.

      Given 10 hit points
      And the earlier nonlethal damage is 10
      When I work out the damage
      Then it is left staggered

    Scenario: Am I knocked out when nonlethal damage exceeds my hit points?
      Answer: Yes. You are unconscious and helpless while your nonlethal damage is more than your hit points.

      Given 10 hit points
      And the earlier nonlethal damage is 11
      When I work out the damage
      Then it is left unconscious

    Scenario: Does a standard action hurt me while I am staggered?
      Answer: No. Only the disabled lose a hit point for acting.

      Given 10 hit points
      And the earlier nonlethal damage is 10
      And the creature takes a standard action
      When I work out the damage
      Then the damage taken is 0

  Rule: Temporary Hit Points
    Source: Combat I > Injury and Death > Temporary Hit Points
    Also called: temp hp, temporary hp, thp, temp hit points
    In brief: Lost first, and never healed. Hit points from a higher Constitution are not temporary ones.

    Temporary hit points are added to your own, and are lost first.

    - When they run out, your hit points go back to what they were when you gained them. If you are already below that,
      you lose nothing more.
    - Once lost, they cannot be restored, even by magic.
    - Hit points from a higher Constitution are not temporary hit points. They can be healed, and are not lost first.

    The text has no rule of its own on whether they stack. In general, a spell does not stack with itself.

    @clause:temporary.first
    Scenario: Temporary hit points are lost first
      Then the real hit points lost are the lethal damage taken minus the temporary hit points, at least 0

    @clause:temporary.left
    Scenario: Temporary hit points that the blow does not use are kept
      Given the temporary hit points are more than 0
      Then the temporary hit points left are the temporary hit points minus the lethal damage taken, at least 0

    Scenario Outline: With 10 hit points and some temporary ones
      Given 10 hit points
      And the temporary hit points are <temporary>
      And the damage rolled is <damage>
      When I work out the damage
      Then the temporary hit points left are <kept>
      And the hit points left are <left>

      Examples:
        | temporary | damage | kept | left |
        | 5         | 3      | 2    | 10   |
        | 5         | 8      | 0    | 7    |
        | 1         | 0      | 1    | 10   |

    Scenario: Are hit points from a higher Constitution temporary ones?
      Answer: No. They are real hit points. They can be healed, and are not lost first.

      Given the damage rolled is 5
      When I work out the damage
      Then the real hit points lost are 5

    Scenario: Are temporary hit points lost first?
      Answer: Yes. Damage comes off temporary hit points before your own.

      Given the temporary hit points are 5
      And the damage rolled is 5
      When I work out the damage
      Then the real hit points lost are 0
