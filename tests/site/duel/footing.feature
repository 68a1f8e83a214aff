Feature: Footing
  Source: Part 1 > Footing

  Rule: Ice spoils a blow
    Nobody lunges well on a frozen pond. </script><img src=x onerror=window.spoiled=1>

    @clause:ice.slip
    Scenario: Slipping
      Given the ground is icy
      Then -2 to hit

    @clause:ice.spikes
    Scenario: Spikes grip "><img src=x onerror=window.spoiled=1>
      Given the attacker is spiked
      Then "ice.slip" is set aside

    Scenario: A lunge on ice
      Given the ground is icy
      When I attack
      Then the attack modifier is -2

  Rule: A taunt may unsettle

    @clause:taunt
    Scenario: Taunting
      Given the attacker taunts
      Then the GM may add to the attack modifier, typically +1

    @clause:taunt.manners @for:attack
    Scenario: Mind your manners
      Given the attacker taunts
      Then note: <img src=x onerror=window.spoiled=1>
