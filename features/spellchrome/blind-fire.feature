Feature: Blind fire
  Source: Chapter 8 > Cover > Blind fire

  An attacker who believes that the target is somewhere in an area can shoot into it unseen.

  Rule: Blind fire goes in four steps
    It aims at a place, so total cover does not bar it. Anyone in the area may be the one picked, friends included.

    @clause:blind-fire.steps @for:attack
    Scenario: How blind fire is resolved
      Given blind fire
      Then step 1: Roll percentile dice. A result from 1 to 40 misses outright.
      And step 2: On 41 or more, pick one of the people in the area at random.
      And step 3: Attack that person as usual, with the blind fire penalty.
      And step 4: On a hit, any wall or barrier in between reduces the damage.

    @clause:blind-fire.at-an-area
    Scenario: Blind fire aims at an area
      Given blind fire
      Then "cover.no-attack" is set aside

    @clause:blind-fire.chance @for:attack
    Scenario: The miss chance comes first
      Given blind fire
      But the percentile roll is not given
      Then the verdict says: roll percentile first: 40 or less misses

    @clause:blind-fire.miss
    Scenario: A percentile roll of 40 or less misses
      Given blind fire
      And the percentile roll is at most 40
      Then the attack misses
      And "roll.hit", "roll.tie" and "roll.tie-said" are set aside

    @clause:blind-fire.pick
    Scenario: One person in the area is picked at random
      Given blind fire
      And the number of people in the area is more than 1
      Then the number to pick from is the number of people in the area
      And the verdict says: the attack is against whoever is picked at random

  Rule: The attack is at -6, or -3 with Blind-fight

    @clause:blind-fire.penalty @group:blind-fire-penalty
    Scenario: Firing blind
      Given blind fire
      Then -6 to hit

    @clause:blind-fire.blind-fight @group:blind-fire-penalty
    Scenario: Firing blind with Blind-fight
      Given blind fire
      And the attacker has Blind-fight
      Then -3 to hit
      And "blind-fire.penalty" is set aside

  Rule: Not seeing is paid for once
    The text does not say whether darkness adds to blind fire. The figure is the same and the same feat halves both,
    so we read them as one penalty.

    @clause:blind-fire.one-penalty @reading
    Scenario: Blind fire already counts not seeing
      Given blind fire
      Then "vision.attack" is set aside

  Rule: The barrier soaks damage
    The GM sets its Damage Reduction at 1d6 or more. We read that as the barrier's only effect, with no bonus to AC.

    @clause:blind-fire.barrier @reading
    Scenario: A wall or barrier in between reduces the damage
      Given blind fire
      Then the GM may take from the damage, typically 1d6
      And note: It may be more. With no barrier there is none.

    @clause:blind-fire.no-negative-damage @reading
    Scenario: A barrier can do no more than stop the damage
      Given the damage rolled is given
      Then the damage is at least 0

  Rule: The situation matters most
    A target who has moved on cannot be hit. One who dives behind something more once out of sight gains partial cover
    too, which we read as poor cover.

    @clause:blind-fire.situation @for:attack
    Scenario: The GM knows where the target really is
      Given blind fire
      But the target is not somewhere else
      Then the GM decides: Whether the target is in the area at all. The situation outweighs the procedure.

    @clause:blind-fire.elsewhere
    Scenario: A target who is not there cannot be hit
      Given blind fire
      And the target is somewhere else
      Then the attack misses
      And "roll.hit", "roll.tie", "roll.tie-said" and "blind-fire.chance" are set aside

    @clause:blind-fire.extra-cover @reading
    Scenario: Cover dived for may be worth more than +2
      Given blind fire
      And the target has poor cover
      Then the GM may add to AC
